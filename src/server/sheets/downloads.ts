import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { API_BASE, MINUTE } from '#contract/constants.ts';
import { MEGABYTE, SHEET_LIMITS, type SheetFormat } from '#contract/sheets.ts';
import { type Context, loadActor } from '../gate/actor.ts';
import { type Route, route } from '../gate/route.ts';
import { Refusal } from '../platform/refusal.ts';
import { randomToken } from '../platform/secrets.ts';

export interface SheetFile {
  /** In ASCII, without the extension. */
  name: string;
  format: SheetFormat;
  content: Buffer;
}

interface Ticket {
  key: string;
  signIn: number;
}

const MEDIA_TYPES: Record<SheetFormat, string> = {
  xls: 'application/vnd.ms-excel',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};
const LIFETIME = SHEET_LIMITS.downloadMinutes * MINUTE;
const MOST_BYTES_HELD = 256 * MEGABYTE;

/** In memory, so that no copy of an account's data is left on a disk. Oldest first. */
const held = new Map<string, SheetFile>();

export function sendSheet(reply: FastifyReply, { name, format, content }: SheetFile): FastifyReply {
  return reply
    .type(MEDIA_TYPES[format])
    .header('content-disposition', `attachment; filename="${name}.${format}"`)
    .send(content);
}

/** An address that needs no cookie or token, because a widget's download can send neither. */
export function offerDownload({ keys, actor, now, publicUrl }: Context, file: SheetFile): string {
  let bytes = [...held.values(), file].reduce((sum, { content }) => sum + content.length, 0);
  for (const [key, { content }] of held) {
    if (bytes <= MOST_BYTES_HELD) break;
    held.delete(key);
    bytes -= content.length;
  }
  const key = randomToken();
  held.set(key, file);
  setTimeout(held.delete.bind(held, key), LIFETIME).unref();
  const ticket: Ticket = { key, signIn: actor.signIn.id };
  return `${publicUrl()}${API_BASE}/exports?ticket=${keys.seal('export', ticket, now() + LIFETIME)}`;
}

export const downloadRoute: Route = route({
  method: 'GET',
  path: '/exports',
  summary: 'The file that an export operation made',
  access: 'open',
  query: z.object({ ticket: z.string() }),
  async handle(platform, { query, reply }) {
    const ticket = platform.keys.unseal<Ticket>('export', query.ticket);
    const file = ticket && (await loadActor(platform, ticket.signIn)) && held.get(ticket.key);
    if (!file) throw new Refusal(404, 'not_found', { text: 'sheets.export.expired' });
    return sendSheet(reply, file);
  },
});
