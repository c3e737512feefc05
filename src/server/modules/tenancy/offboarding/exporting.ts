import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { sql } from 'kysely';
import { PERMISSIONS } from '#contract/permissions.ts';
import type { ExportSize } from '#contract/schemas/offboarding.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { type ZipEntry, zipStream } from '#server/kernel/archive/zip.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { actingAs, type Context } from '#server/kernel/gate/actor.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import { mayEnter } from '#server/modules/identity/index.ts';
import { findCustomer } from '../customers/customers.ts';

const README_PARTS = ['intro', 'records', 'files', 'left_out'] as const;

/** An export holds everything, so it is for those who may see everything. Gives a context in the exported account. */
export async function admitExport(context: Context, customerId?: number): Promise<Context> {
  const { actor } = context;
  const account = customerId === undefined ? actor.account : await findCustomer(context, customerId);
  if (actor.group || !PERMISSIONS.every((permission) => actor.permissions.has(permission)))
    throw new Refusal(403, 'export_administrators_only');
  // A customer that leaves has often been suspended first.
  if (!mayEnter(actor.home, actor.permissions, { ...account, suspended: 0 }) && account.id !== actor.home.id)
    throw new Refusal(403, 'access_withheld');
  return actingAs(context, { ...actor, account });
}

/** A reseller's exports of a customer leave the customer's own untouched. */
function countExport(context: Context, amount: number): Promise<void> {
  return consumeRateLimit(context, 'exportsPerAccount', `${context.actor.home.id}:${context.actor.account.id}`, amount);
}

/** Refuses as the export would, so that a page can say why before it leaves the download to the browser. */
export function checkExportLimit(context: Context): Promise<void> {
  return countExport(context, 1).finally(() => countExport(context, -1));
}

export async function sizeOfExport(context: Context): Promise<ExportSize> {
  await checkExportLimit(context);
  return context.db
    .selectFrom('files')
    .innerJoin('file_uses', 'file_id', 'files.id')
    .leftJoin('media', 'media.id', 'media_id')
    .select([sql<number>`count(*)`.as('files'), sql<number>`cast(coalesce(sum(files.size), 0) as bigint)`.as('bytes')])
    .where((eb) =>
      eb.or([
        ...(['font_id', 'original_of', 'conversion_id'] as const).map((holder) => eb(holder, 'is not', null)),
        eb('media.id', 'is not', null).and('media.thumbnail_hash', 'is distinct from', eb.ref('hash')),
      ]),
    )
    .executeTakeFirstOrThrow();
}

async function* entriesOf(context: Context): AsyncGenerator<ZipEntry> {
  const { actor, registry, now } = context;
  const t = textsIn(actor.account.language);
  const text = (path: string, parts: string[]): ZipEntry => ({
    path,
    content: Readable.from([Buffer.from(`${parts.join('\n\n')}\n`)]),
    compress: true,
  });
  const values = { name: actor.account.company_name, at: isoInstant(now()) };
  yield text(
    'README.txt',
    README_PARTS.map((part) => t(`archive.${part}`, values)),
  );

  const missing: string[] = [];
  const damaged: string[] = [];
  for (const exporter of registry.exporters)
    for await (const { path, open, compress } of exporter(context)) {
      const content = await open(() => damaged.push(path));
      if (content) yield { path, content, compress };
      else missing.push(path);
    }
  if (missing.length > 0) yield text('MISSING.txt', [t('archive.missing'), missing.join('\n')]);
  if (damaged.length === 0) return;
  context.log.warn(
    { account: actor.account.id, files: damaged.length },
    'an export has damaged files; run placard check',
  );
  yield text('DAMAGED.txt', [t('archive.damaged'), damaged.join('\n')]);
}

/** `context` is from `admitExport()`. */
export async function sendExport(context: Context, reply: FastifyReply): Promise<FastifyReply> {
  const { id, company_name } = context.actor.account;
  await countExport(context, 1);
  await transact(context, (inner) => emit(inner, 'settings.exported', { label: company_name }));
  return reply
    .type('application/zip')
    .header('content-disposition', `attachment; filename="account-${id}-${dateOf(context.now())}.zip"`)
    .send(zipStream(entriesOf(context), new Date(context.now())));
}
