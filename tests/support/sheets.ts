import { read, utils, write } from '@e965/xlsx';
import type { Agent } from './agent.ts';

export function upload(agent: Agent, content: string | Uint8Array, query = '') {
  const form = new FormData();
  // The name is the same for every format, because the server must not go by it.
  form.set('file', new Blob([content]), 'devices.xls');
  return agent.post(`/devices/import?${query}`, form);
}

export const preview = (agent: Agent, content: string | Uint8Array) => upload(agent, content, 'preview=1');

export async function exported(agent: Agent, data: object, targets: object = { selection: {} }) {
  const { body } = await agent.post('/devices/operations', { operation: 'export', data, ...targets });
  if (!body.url) throw new Error(body.message);
  return Buffer.from(await (await fetch(body.url)).arrayBuffer());
}

export function workbook(sheets: Record<string, unknown[][]>, bookType: any = 'xlsx'): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: 'buffer', bookType });
}

export function rowsOf(file: Buffer): any[][] {
  const { Sheets, SheetNames } = read(file, { raw: true });
  return utils.sheet_to_json(Sheets[SheetNames[0]], { header: 1 });
}
