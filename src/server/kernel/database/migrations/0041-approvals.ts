import type { Schema } from './schema.ts';

export async function approvals({ run, owned }: Schema): Promise<void> {
  await run(`
    create table approvals (
      ${owned},
      channel_id integer not null references channels on delete cascade,
      part_id integer references parts on delete set null,
      sources text not null,
      failed text not null,
      awaited text not null,
      live_version text not null,
      status text not null,
      note text not null,
      user_id integer references users on delete set null,
      requested_at bigint not null,
      answer text,
      decider_id integer references users on delete set null,
      decided_at bigint
    );
    create index approvals_of_account on approvals (account_id, id);
    create index approvals_of_channel on approvals (channel_id, id);
    create index approvals_of_part on approvals (part_id);
    create index approvals_of_user on approvals (user_id);
    create index approvals_of_decider on approvals (decider_id);
  `);
}
