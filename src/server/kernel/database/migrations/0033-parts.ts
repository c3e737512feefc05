import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Schema } from './schema.ts';

const KINDS = ['layouts', 'playlists', 'media', 'fonts'] as const;

type Item = { id: number; hash?: string; files?: { hash: string }[] };
type Stored = { id: number; account_id: number; channel_id: number };

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Splits a whole document into parts, which its channel's part lists in their order. `known` has the account's parts so far. */
async function split(
  { db }: Schema,
  { id, account_id, channel_id }: Stored,
  known: Map<string, number>,
): Promise<void> {
  async function insert(kind: string, item_id: number, content: string, uses: number[] = []): Promise<number> {
    const { rows } = await sql<{ id: number }>`
      insert into parts (account_id, kind, item_id, hash, stored_at, uses, content)
      values (${account_id}, ${kind}, ${item_id}, '', 0, ${JSON.stringify(uses)}, ${content}) returning id`.execute(db);
    return rows[0]?.id as number;
  }

  async function partFor(kind: string, item: Item): Promise<number> {
    const content = JSON.stringify(item);
    const key = sha256(kind + content);
    const part = known.get(key) ?? (await insert(kind, item.id, content));
    const hashes = known.has(key) ? [] : (item.files?.map(({ hash }) => hash) ?? (item.hash ? [item.hash] : []));
    known.set(key, part);
    if (hashes.length > 0)
      await sql`
        insert into file_uses (file_id, part_id) select id, ${sql.lit(part)} from files
        where account_id = ${account_id} and hash in (${sql.join(hashes)})
          and exists (select 1 from file_uses where file_id = files.id and channel_id = ${channel_id})`.execute(db);
    return part;
  }

  const { rows } = await sql<{ content: string }>`select content from publications where id = ${id}`.execute(db);
  const { layouts, playlists, media, fonts, ...rules } = JSON.parse(rows[0]?.content as string);
  const items: Record<string, Item[] | undefined> = {
    layouts,
    playlists,
    media,
    fonts: fonts?.length ? fonts : undefined,
  };
  const uses: number[] = [];
  for (const kind of KINDS) for (const item of items[kind] ?? []) uses.push(await partFor(kind, item));
  const part = await insert('channels', 0, JSON.stringify(rules), uses);
  for (let start = 0; start < uses.length; start += 1000) {
    const links = uses.slice(start, start + 1000).map((used) => sql`(${sql.lit(part)}, ${sql.lit(used)})`);
    await sql`insert into part_uses (part_id, used_id) values ${sql.join(links)}`.execute(db);
  }
  const digest = sha256(JSON.stringify({ ...rules, ...items }));
  await sql`update publications set part_id = ${part}, digest = ${digest}, content = '' where id = ${id}`.execute(db);
}

export async function parts(schema: Schema): Promise<void> {
  const { run, db, owned, key, clustered } = schema;
  await run(`
    create table parts (
      ${owned},
      kind text not null,
      item_id integer not null,
      hash ${key} not null,
      awaited integer not null default 0,
      stored_at bigint not null,
      uses text not null,
      skipped_pages text,
      origins text,
      content text not null
    );
    create index parts_by_hash on parts (account_id, hash);
    create index parts_of_item on parts (account_id, kind, item_id);

    create table part_uses (
      part_id integer not null references parts on delete cascade,
      used_id integer not null references parts on delete cascade,
      primary key (part_id, used_id)
    ) ${clustered};
    create index part_uses_used on part_uses (used_id);

    create table playback_origins (
      ${owned},
      part_id integer not null references parts on delete cascade,
      signature ${key} not null,
      origin bigint not null
    );
    create index playback_origins_of_account on playback_origins (account_id, signature);
    create index playback_origins_of_part on playback_origins (part_id);

    alter table file_uses add column part_id integer references parts on delete cascade;
    create index file_uses_part on file_uses (part_id);
    alter table publications add column part_id integer references parts on delete cascade;
    create index publications_of_part on publications (part_id);
    alter table pending_publications add column part_id integer references parts on delete cascade;
    create index pending_publications_of_part on pending_publications (part_id);
  `);

  const stored = sql<Stored>`select id, account_id, channel_id from publications order by account_id, id`;
  let [account, known] = [0, new Map<string, number>()];
  for (const row of (await stored.execute(db)).rows) {
    if (row.account_id !== account) [account, known] = [row.account_id, new Map()];
    await split(schema, row, known);
  }

  await run(`
    delete from file_uses where channel_id is not null;
    drop index file_uses_channel;
    alter table file_uses drop column channel_id;
    alter table publications drop column content;
  `);
}
