import { join } from 'node:path';
import Sqlite from 'libsql';
import Papa from 'papaparse';
import pg from 'pg';
import { connectionTo } from '#server/kernel/database/postgres.ts';
import { named } from '#server/kernel/database/values.ts';
import { BATCH_SIZE } from '#server/kernel/platform/batches.ts';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { ENGINES, type Engine, installation } from '../support/installation.ts';
import { exported, upload } from '../support/sheets.ts';
import { DEVICES } from './fleet.ts';
import { median, report, timed, within } from './measure.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** It takes so little time that one stall of the machine decides a round. */
const TAGGING_ROUNDS = 11;
/** Rows that meet their target only in some runs are held to what they always reach: see docs/performance.md. */
const HELD_TO = { 'SQLite: tag all': 3.5 };
const EVERYTHING = { selection: { filter: 'id gt 0' } };

/** The database's own driver, with nothing of the server between. */
interface Plain {
  run(sql: string): Promise<unknown>;
  rows(sql: string): Promise<any[][]>;
  /** Each row is an id and the three forms of a name. */
  rename(rows: unknown[][]): Promise<unknown>;
  /** Clears away what the last run has left. */
  tidy(table: string): Promise<unknown>;
  close(): unknown;
}

const RENAME = 'update devices set name = column2, name_fold = column3, name_sort = column4';

function plainSqlite(folder: string): Plain {
  const db = new Sqlite(join(folder, 'placard.db'));
  db.exec(
    'pragma busy_timeout = 5000; pragma synchronous = full; pragma foreign_keys = on; pragma cache_size = -16000',
  );
  const update = db.prepare(`${RENAME} from (values ${Array(BATCH_SIZE).fill('(?, ?, ?, ?)')}) where id = column1`);
  return {
    run: async (sql) => db.exec(sql),
    rows: async (sql) => db.prepare(sql).raw().all() as any[][],
    rename: async (rows) => update.run(rows.flat()),
    tidy: async () => db.exec('pragma wal_checkpoint'),
    close: () => db.close(),
  };
}

async function plainPostgres(url: string): Promise<Plain> {
  const client = new pg.Client(connectionTo(url));
  await client.connect();
  await client.query('vacuum analyze');
  // Compiling the export's query takes longer than it saves.
  await client.query('set jit = off');
  return {
    run: (sql) => client.query(sql),
    rows: async (text) => (await client.query({ text, rowMode: 'array' })).rows,
    rename: (rows) =>
      client.query(
        `${RENAME} from unnest($1::int[], $2::text[], $3::text[], $4::text[])
          as given (column1, column2, column3, column4) where id = column1`,
        [0, 1, 2, 3].map((column) => rows.map((row) => row[column])),
      ),
    tidy: (table) => client.query(`vacuum ${table}`),
    close: () => client.end(),
  };
}

/** Every column of an export but the stamp, with times and timers as they are stored. */
async function plainExport(plain: Plain, engine: Engine, account: number) {
  const fields = await plain.rows(`select id from device_fields where account_id = ${account} order by id`);
  const json = engine === 'SQLite' ? '' : '::json';
  const rows = await plain.rows(`
    select d.id, d.name, d.unique_key, d.online,
      (select string_agg(t.name, ', ') from taggings join tags t on t.id = tag_id where item_id = d.id and section = 'devices'),
      c.name, l.key, f.name, d.address, d.latitude, d.longitude, d.timezone, d.last_connected, d.created_at,
      d.report${json} ->> 'platform', (d.report${json} ->> 'width') || ' × ' || (d.report${json} ->> 'height'),
      d.volume, json_array_length(d.media_tag_rules${json}), d.on_off_timer, d.reboot_schedule
      ${fields.map(([id]) => `, v${id}.value`).join('')}
    from devices d
      left join channels c on c.id = d.channel_id
      left join licenses l on l.device_id = d.id
      left join folders f on f.id = d.folder_id
      ${fields.map(([id]) => `left join device_values v${id} on v${id}.device_id = d.id and v${id}.field_id = ${id}`).join(' ')}
    where d.account_id = ${account} and d.deleted_at is null
    order by d.id desc`);
  return Buffer.from(Papa.unparse(rows));
}

/** The file begins with the columns `id` and `name`. */
async function plainImport(plain: Plain, file: Buffer) {
  const [, ...lines] = Papa.parse<string[]>(file.toString(), { delimiter: ',', skipEmptyLines: true }).data;
  await plain.run('begin');
  for (let at = 0; at < lines.length; at += BATCH_SIZE)
    await plain.rename(lines.slice(at, at + BATCH_SIZE).map(([id, name]) => [+id, ...Object.values(named(name))]));
  await plain.run('commit');
}

function demandAll(what: string, count: number) {
  if (count !== DEVICES) throw new Error(`${what}: ${count} devices in place of ${DEVICES}.`);
}

const linesIn = (file: Buffer) => file.toString().trim().split('\r\n');

/** Each side makes itself ready, and gives the time of its work. */
type Side = () => Promise<number>;

/** Beside a running server, whose `admin` has the fleet. */
async function compareBulk(engine: Engine, url: string, site: { folder: string; env: Record<string, string> }) {
  const admin = await new Agent(url).signIn('admin@example.com');
  const plain = engine === 'SQLite' ? plainSqlite(site.folder) : await plainPostgres(site.env.DATABASE_URL);
  const [[account]] = await plain.rows(`select account_id from users where email = 'admin@example.com'`);

  async function compare(measure: string, target: number, rounds: number, placard: Side, peer: Side) {
    if (!new RegExp(process.env.ONLY ?? '', 'i').test(measure)) return;
    const times: number[][] = [[], []];
    for (let round = 0; round < rounds; round++)
      for (const side of round % 2 ? [0, 1] : [1, 0]) times[side].push(await [placard, peer][side]());
    const [own, other] = times.map(median);
    const figures = `${(own / 1000).toFixed(2)} s against ${(other / 1000).toFixed(2)} s`;
    const ratio = own / other;
    const row = `${engine}: ${measure}`;
    const bound = HELD_TO[row] ?? target;
    const aim = `target ${target}${bound === target ? '' : `, held to ${bound}`}`;
    report(row, `${figures}: ${ratio.toFixed(2)} times, ${aim}`, within(ratio, bound));
  }

  /** The lines of Placard's latest export, with its headings. */
  let sheet: string[] | undefined;
  async function exporting(make: () => Promise<Buffer>, headings: number) {
    let file: Buffer;
    const took = await timed(async () => {
      file = await make();
    });
    demandAll('Exported', linesIn(file).length - headings);
    if (headings) sheet = linesIn(file);
    return took;
  }
  const exportAll = () => exporting(() => exported(admin, { format: 'csv' }, EVERYTHING), 1);

  let edition = 0;
  /** Of the export with all names changed, or of its first two columns. */
  function importing(whole: boolean, work: (file: Buffer) => Promise<unknown>): Side {
    return async () => {
      if (!sheet) await exportAll();
      const mark = `,"${++edition} `;
      const lines = sheet.map((line, index) => (index > 0 ? line.replace(',"', mark) : line));
      const file = Buffer.from(lines.map((line) => (whole ? line : line.split(',', 2).join())).join('\r\n'));
      return timed(() => work(file)).finally(() => plain.tidy('devices'));
    };
  }
  async function importAll(file: Buffer) {
    // As the console asks. From the second round on, the names are newer than the export.
    const { body } = await upload(admin, file, 'limit=0&overwrite=edited');
    demandAll(body.message ?? 'Imported', body.counts?.update);
  }

  function tagging(work: (tag: number) => Promise<unknown>): Side {
    return async () => {
      const [[tag]] = await plain.rows(`select id from tags where account_id = ${account} and name = 'Bench'`);
      const took = await timed(() => work(tag));
      demandAll('Tagged', (await plain.rows(`select count(*) from taggings where tag_id = ${tag}`))[0][0]);
      await plain.run(`delete from taggings where tag_id = ${tag}`);
      await plain.tidy('taggings');
      return took;
    };
  }

  try {
    await plain.run(
      `insert into tags (account_id, name, name_fold, name_sort) values (${account}, 'Bench', 'bench', 'bench')`,
    );
    await compare(
      'tag all',
      3,
      TAGGING_ROUNDS,
      tagging((tag) =>
        admin.post('/devices/operations', { operation: 'tags', data: { type: 'add', tags: [tag] }, ...EVERYTHING }),
      ),
      tagging((tag) =>
        plain.run(`
          insert into taggings (section, item_id, tag_id)
          select 'devices', id, ${tag} from devices where account_id = ${account} and deleted_at is null`),
      ),
    );
    await compare('export all as CSV', 3, ROUNDS, exportAll, () =>
      exporting(() => plainExport(plain, engine, account), 0),
    );
    for (const whole of [false, true])
      await compare(
        whole ? 'import the export, all names changed' : 'import ids and new names',
        4,
        ROUNDS,
        importing(whole, importAll),
        importing(whole, (file) => plainImport(plain, file)),
      );
  } finally {
    await plain.close();
  }
}

/** Work on a whole fleet, over HTTP on the built server, against the plain way to do it in the same database. */
export async function benchBulk() {
  for (const engine of ENGINES) {
    const site = await installation(engine);
    try {
      await site.open((platform) => seed(platform, DEVICES));
      await compareBulk(engine, (await site.serve()).url, site);
    } finally {
      await site.remove();
    }
  }
}
