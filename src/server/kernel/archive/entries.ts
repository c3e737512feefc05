import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../database/tables.ts';
import type { Context } from '../gate/actor.ts';
import { SMALL_BATCH } from '../platform/batches.ts';

/** One file of an account's export. */
export interface ArchiveEntry {
  path: string;
  /** Undefined if its content is no longer stored. It calls `onDamage` before the end of a content that has changed. */
  open(onDamage: () => void): Promise<Readable | undefined>;
  compress: boolean;
}

/** What a module adds to an account's export, beside the items of its sections. `context` acts in that account. */
export type Exporter = (context: Context) => AsyncIterable<ArchiveEntry> | Iterable<ArchiveEntry>;

function textEntry(path: string, text: () => AsyncIterable<string>): ArchiveEntry {
  return { path, compress: true, open: async () => Readable.from(text(), { objectMode: false }) };
}

/** `records/{name}.json`, with one value. */
export function recordEntry(name: string, read: () => Promise<unknown>): ArchiveEntry {
  return textEntry(`records/${name}.json`, async function* () {
    yield `${JSON.stringify(await read(), undefined, 2)}\n`;
  });
}

/** `records/{name}.json`, with an array of a record to a line. Only one page of it is in memory at a time. */
export function listEntry(name: string, pages: () => AsyncIterable<object[]>): ArchiveEntry {
  return textEntry(`records/${name}.json`, async function* () {
    let before = '[';
    for await (const page of pages()) {
      if (page.length === 0) continue;
      yield `${before}\n${page.map((record) => JSON.stringify(record)).join(',\n')}`;
      before = ',';
    }
    yield before === '[' ? '[]\n' : '\n]\n';
  });
}

/** The rows of a query in the order of their ids, a page at a time, with a turn for other requests between the pages. */
export async function* pagesOf<Table extends keyof Tables, Row extends { id: number }>(
  query: SelectQueryBuilder<Tables, Table, Row>,
): AsyncGenerator<Row[]> {
  const rows = query as unknown as SelectQueryBuilder<Tables, 'media', Row>;
  for (let after = 0; ; await setImmediate()) {
    const page = await rows.where('id', '>', after).orderBy('id').limit(SMALL_BATCH).execute();
    const last = page.at(-1);
    if (!last) return;
    yield page;
    after = last.id;
  }
}
