import { sql } from 'kysely';
import type { Schema } from './schema.ts';

export async function revisions({ run, db, owned, key }: Schema): Promise<void> {
  await run(`
    create table revisions (
      ${owned},
      channel_id integer not null references channels on delete cascade,
      part_id integer not null references parts on delete cascade,
      user_id integer references users on delete set null,
      published_at bigint not null,
      restored_from bigint,
      sources text not null
    );
    create index revisions_of_account on revisions (account_id);
    create index revisions_of_channel on revisions (channel_id, id);
    create index revisions_of_part on revisions (part_id);
    create index revisions_of_user on revisions (user_id);

    insert into revisions (account_id, channel_id, part_id, published_at, sources)
      select publications.account_id, channel_id, part_id, coalesce(last_published, created_at), '[]'
      from publications join channels on channels.id = channel_id order by channel_id;

    create table content_edits (
      ${owned},
      section ${key} not null,
      item_id integer not null,
      user_id integer not null references users on delete cascade,
      at bigint not null
    );
    create unique index content_edits_of_item on content_edits (account_id, section, item_id, user_id);
    create index content_edits_of_user on content_edits (user_id);
  `);

  const shown = sql<{ channel_id: number; key: string }>`select channel_id, key from channel_sources order by key`;
  const byChannel = new Map<number, string[]>();
  for (const row of (await shown.execute(db)).rows)
    byChannel.set(row.channel_id, [...(byChannel.get(row.channel_id) ?? []), row.key]);
  for (const [channel, keys] of byChannel)
    await sql`update revisions set sources = ${JSON.stringify(keys)} where channel_id = ${channel}`.execute(db);
}
