import { cpSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { named } from '#server/kernel/database/values.ts';
import { BATCH_SIZE } from '#server/kernel/platform/batches.ts';
import { scratchFolder } from '../../support/scratch.ts';

const OWN = `account_id = (select account_id from users where email = 'admin@example.com')`;

/** By the heavy thing: makes ready, and gives what runs the statements that no way of making the change can do without. */
const STATEMENTS: Record<string, (db: Sqlite.Database) => () => unknown> = {
  'Publishing 1,000 channels': (db) => () =>
    db.exec(`
      update channels set draft = 0 where ${OWN};
      insert into parts (account_id, kind, item_id, hash, stored_at, uses, content)
        select account_id, 'channels', id, hex(randomblob(32)), 0, '[]', schedules from channels where ${OWN};
      insert or replace into publications (account_id, channel_id, part_id, digest)
        select account_id, item_id, id, hash from parts where kind = 'channels' and ${OWN};
      insert into revisions (account_id, channel_id, part_id, published_at, sources)
        select account_id, channel_id, part_id, 0, '[]' from publications where ${OWN}`),

  'Tagging all devices': (db) => () =>
    db.exec(`
      insert into tags (account_id, name, name_fold, name_sort) select min(account_id), '+', '+', '+' from devices where ${OWN};
      insert into taggings (section, item_id, tag_id) select 'devices', id, (select max(id) from tags) from devices where ${OWN}`),

  'Importing all devices'(db) {
    const ids = db.prepare(`select id from devices where ${OWN} order by id desc`).pluck().all() as number[];
    const rows = ids.map((id) => [id, ...Object.values(named(`Screen 0-${id}`))]);
    const update = db.prepare(`
      update devices set name = column2, name_fold = column3, name_sort = column4
      from (values ${Array(BATCH_SIZE).fill('(?, ?, ?, ?)').join()}) where id = column1`);
    const batches = Array.from({ length: rows.length / BATCH_SIZE }, () => rows.splice(0, BATCH_SIZE).flat());
    return () => batches.map((values) => update.run(values));
  },
};

/** On a copy of a stopped server's database. */
export function bareStatementsOn(folder: string) {
  const copy = scratchFolder();
  cpSync(folder, copy.path, { recursive: true });
  const db = new Sqlite(join(copy.path, 'placard.db'));
  db.exec('pragma synchronous = full; pragma foreign_keys = on; pragma cache_size = -16000');
  return {
    /** Gives the function that takes the time, or nothing for what is no bulk change. */
    prepare(name: string) {
      const run = STATEMENTS[name]?.(db);
      if (!run) return undefined;
      return () => {
        const start = performance.now();
        db.transaction(run)();
        return performance.now() - start;
      };
    },
    remove() {
      db.close();
      copy.remove();
    },
  };
}
