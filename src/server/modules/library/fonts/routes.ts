import { parse } from 'node:path';
import { z } from 'zod';
import { MEGABYTE } from '#contract/constants.ts';
import { LIMITS, WORKER_LIMITS } from '#contract/limits.ts';
import { name, success } from '#contract/schemas/basics.ts';
import { font } from '#contract/schemas/settings.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { named } from '#server/kernel/database/values.ts';
import { changesBetween } from '#server/kernel/events/changes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type KeptFile, keepFiles } from '#server/kernel/files/files.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { loadItem } from '#server/kernel/sections/listing.ts';
import { changeRoute } from '#server/kernel/sections/saving.ts';
import { defineWorker } from '#server/kernel/workers/run-worker.ts';
import { UPLOAD_LANE } from '../media/formats/format.ts';
import { receiveUpload, type Upload } from '../media/receiving.ts';
import { fontsSection } from './section.ts';

const fontWorker = defineWorker<typeof import('./font-worker.ts')>('font-worker', {
  lane: UPLOAD_LANE,
  seconds: WORKER_LIMITS.seconds,
  tooHeavy: 'errors.too_heavy',
});

export async function addFont(
  context: Context,
  title: string,
  { id: file_id, hash, size, type }: KeptFile,
): Promise<number> {
  const { db, now, actor } = context;
  const others = await db.selectFrom('fonts').select(['name', 'hash']).execute();
  const same = others.find((other) => other.hash === hash);
  if (same) throw new Refusal(409, 'font_exists', { values: { name: same.name } });
  if (others.length >= LIMITS.fontsPerAccount)
    throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.fontsPerAccount } });

  const { id } = await db
    .insertInto('fonts')
    .values({ account_id: actor.account.id, ...named(title), hash, size, type, created_at: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db.insertInto('file_uses').values({ file_id, font_id: id }).execute();
  await emit(context, 'fonts.created', { ids: [id], label: title });
  return id;
}

async function storeFont(context: Context, { path, fileName, size }: Upload): Promise<number> {
  const values = { name: fileName.slice(0, LIMITS.textLength), megabytes: LIMITS.fontBytes / MEGABYTE };
  if (size > LIMITS.fontBytes) throw new Refusal(413, 'too_large', { text: 'fonts.too_large', values });
  const type = await fontWorker.run('typeOfFont', [path], { account: context.actor.account.id });
  if (!type) throw new Refusal(415, 'not_a_font', { values });

  const title =
    parse(values.name)
      .name.replace(/[\p{Cc}\s]+/gu, ' ')
      .trim() || type;
  return keepFiles(context, context.actor.account.id, [{ path, type }], ([file]) =>
    withAccountLock(context, (inner) => addFont(inner, title, file as KeptFile)),
  );
}

export const fontRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/fonts/upload',
    summary: 'Add a TrueType or OpenType font from the multipart field `file`',
    multipart: ['file'],
    access: 'manage_fonts',
    reply: success.extend({ resource: font }),
    async handle(context, { request }) {
      const id = await context.storage.withScratch(async (folder) =>
        storeFont(context, await receiveUpload(context, request, folder)),
      );
      return { ...DONE, resource: await loadItem(context, fontsSection, id) };
    },
  }),

  changeRoute(fontsSection, 'manage_fonts', z.object({ name }), async (context, id, fields) => {
    const before = await loadItem(context, fontsSection, id);
    await context.db.updateTable('fonts').set(named(fields.name)).where('id', '=', id).execute();
    await emit(context, 'fonts.changed', {
      ids: [id],
      label: fields.name,
      fields,
      changes: changesBetween(before, fields),
    });
  }),
];
