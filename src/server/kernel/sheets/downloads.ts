import { randomUUID } from 'node:crypto';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { API_BASE, MINUTE } from '#contract/constants.ts';
import { SHEET_LIMITS } from '#contract/limits.ts';
import type { SheetFormat } from '#contract/sheets.ts';
import { addressOf, serves } from '../accounts/domains.ts';
import { writeInPassing } from '../database/bookkeeping.ts';
import type { Context } from '../gate/actor.ts';
import { type Route, route } from '../gate/route.ts';
import type { Job } from '../platform/jobs.ts';
import { Refusal } from '../platform/refusal.ts';
import { disconnectSignal } from '../sections/progress.ts';
import { writeSheet } from './sheets.ts';
import type { BatchesOfRows, Workbook } from './table.ts';

export interface SheetFile {
  /** In ASCII, without the extension. */
  name: string;
  workbook: Workbook;
  /** Read only once it is the account's turn. */
  rows: BatchesOfRows;
}

interface Ticket {
  name: string;
  format: SheetFormat;
  key: string;
  signIn: number;
}

const MEDIA_TYPES: Record<SheetFormat, string> = {
  xls: 'application/vnd.ms-excel',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};
export const SHEET_TYPES = Object.values(MEDIA_TYPES);
/** In milliseconds. */
const ROW_PATIENCE = 10;
const LIFETIME = SHEET_LIMITS.downloadMinutes * MINUTE;

function attach(reply: FastifyReply, name: string, format: SheetFormat, content: Readable): FastifyReply {
  return reply
    .type(MEDIA_TYPES[format])
    .header('content-disposition', `attachment; filename="${name}.${format}"`)
    .send(content);
}

/** The file is gone once `use` has ended. */
function withWritten<Result>(
  { storage, actor }: Context,
  { workbook, rows }: SheetFile,
  signal: AbortSignal,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  return storage.withScratch(async (folder) => {
    const path = join(folder, 'sheet');
    await writeSheet(path, workbook, rows, { account: actor.account.id, signal });
    return use(path);
  });
}

export async function sendSheet(context: Context, reply: FastifyReply, sheet: SheetFile): Promise<FastifyReply> {
  // An open file can be read to its end after it has been removed.
  const file = await withWritten(context, sheet, disconnectSignal({ reply }), open);
  reply.header('content-length', (await file.stat()).size);
  return attach(reply, sheet.name, sheet.workbook.format, file.createReadStream());
}

/** An address that needs no cookie or token, because a widget's download can send neither. Any process can answer it. */
export async function offerDownload(context: Context, sheet: SheetFile, signal: AbortSignal): Promise<string> {
  const { db, storage, keys, actor, now } = context;
  const key = `downloads/${randomUUID()}`;
  await withWritten(context, sheet, signal, async (path) => {
    // The row only tells when to remove the file.
    const row = db.insertInto('downloads').values({ key, stored_at: now() });
    await writeInPassing(context, `time of ${key}`, () => row.execute(), ROW_PATIENCE);
    await storage.adopt(key, path);
  });
  const ticket: Ticket = { name: sheet.name, format: sheet.workbook.format, key, signIn: actor.signIn.id };
  // A visitor's ticket must not go to the domain of an account below theirs.
  return `${addressOf(context, actor.home)}${API_BASE}/exports?ticket=${keys.seal('export', ticket, now() + LIFETIME)}`;
}

export const downloadRoute: Route = route({
  method: 'GET',
  path: '/exports',
  summary: 'The file that an export operation made',
  produces: SHEET_TYPES,
  access: 'open',
  query: z.object({ ticket: z.string() }),
  async handle(platform, { query, caller, reply }) {
    const { authenticator } = platform.registry;
    const ticket = platform.keys.unseal<Ticket>('export', query.ticket);
    const actor = ticket && (await authenticator.loadActor(platform, ticket.signIn));
    const content = actor && serves(caller.domain, actor.home) && (await platform.storage.stream(ticket.key));
    if (!ticket || !content) throw new Refusal(404, 'not_found', { text: 'sheets.export.expired' });
    return attach(reply, ticket.name, ticket.format, content);
  },
});

export const removeOldDownloads: Job = {
  name: 'remove old downloads',
  every: MINUTE,
  irreversible: true,
  async run({ db, storage, now }) {
    for (const { key } of await db
      .selectFrom('downloads')
      .select('key')
      .where('stored_at', '<', now() - 2 * LIFETIME)
      .execute()) {
      await storage.remove(key);
      await db.deleteFrom('downloads').where('key', '=', key).execute();
    }
  },
};
