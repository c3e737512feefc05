import type { Database } from '#server/kernel/database/tables.ts';
import { documentOf, PartReader } from '#server/modules/library/index.ts';

/** What a channel's screens get. */
export async function storedPublication(db: Database, channel: number) {
  const stored = db.selectFrom('publications').select('part_id').where('channel_id', '=', channel);
  let text = '';
  for await (const piece of documentOf(new PartReader(db), (await stored.executeTakeFirstOrThrow()).part_id))
    text += piece;
  return JSON.parse(text);
}
