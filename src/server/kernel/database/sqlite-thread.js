// A thread with one SQLite connection. It is JavaScript so that Node runs it as it is, from the source and the build.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'libsql/promise';

/**
 * @typedef {{ sql: string, parameters: unknown[], timeout: number, inTransaction: boolean }} Query
 * @typedef {{ rows: object[], more?: boolean, changes?: number }} Rows
 * @typedef {Rows | { error: { message: string, code?: string } }} Answer
 * @typedef {{ iterate(values: unknown[]): Promise<Iterator<object>>, columns(): unknown[] }} Prepared
 * @typedef {{ statement: Prepared, givesRows: boolean, bytes: number }} Cached
 */

/** The server's thread takes in a result piece by piece, with other work in between. */
const PIECE = { rows: 1000, characters: 500_000 };
const CACHE_BYTES = 3_000_000;
/** About what SQLite holds for each character of a statement. */
const BYTES_A_CHARACTER = 30;

// libsql frees a statement only when it is collected, and V8 knows nothing of the memory behind it.
setFlagsFromString('--expose-gc');
/** @type {() => void} */
const collectGarbage = runInNewContext('gc');

async function connect() {
  const db = /** @type {Sqlite & { inTransaction: boolean }} */ (new Sqlite(workerData.file, {}));
  await db.exec(`
    pragma busy_timeout = 5000;
    pragma journal_mode = wal;
    pragma journal_size_limit = 67108864;
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma cache_size = -${workerData.cacheKilobytes};
  `);
  return { db, lastChanges: await db.prepare('select changes() as changes') };
}

// libsql's errors are not native ones, and would lose their message on the way out of the thread.
const { db, lastChanges } = await connect().catch(({ message, code }) => {
  throw Object.assign(new Error(message), { code });
});

/** @type {Map<string, Cached>} The one that was used longest ago comes first. */
const cache = new Map();
const bytes = { cached: 0, dropped: 0 };
/** @type {{ rows: Iterator<object>, deadline: number } | undefined} */
let reading;

/** @param {unknown[]} values */
function charactersIn(values) {
  let sum = 0;
  for (const value of values) if (typeof value === 'string') sum += value.length;
  return sum;
}

/** @param {Query} query @returns {Promise<Cached>} */
async function prepare({ sql, parameters }) {
  const known = cache.get(sql);
  /** @type {Prepared} */
  const statement = known?.statement ?? (await db.prepare(sql));
  const entry = {
    statement,
    givesRows: known?.givesRows ?? statement.columns().length > 0,
    // A statement keeps its last values.
    bytes: sql.length * BYTES_A_CHARACTER + charactersIn(parameters),
  };
  cache.delete(sql);
  // A pragma may take effect as it is prepared.
  if (/^\s*pragma/i.test(sql)) return entry;
  cache.set(sql, entry);
  bytes.cached += entry.bytes - (known?.bytes ?? 0);
  for (const [text, oldest] of cache) {
    if (bytes.cached <= CACHE_BYTES) break;
    cache.delete(text);
    bytes.cached -= oldest.bytes;
    bytes.dropped += oldest.bytes;
  }
  return entry;
}

/** @returns {Rows} */
function nextPiece() {
  const rows = [];
  let characters = 0;
  for (let next = reading?.rows.next(); next && !next.done; next = reading?.rows.next()) {
    characters += charactersIn(Object.values(next.value));
    if (rows.push(next.value) < PIECE.rows && characters < PIECE.characters) continue;
    // The next step then fails, which also ends the statement.
    if (reading && performance.now() > reading.deadline) db.interrupt();
    return { rows, more: true };
  }
  reading = undefined;
  return { rows };
}

/**
 * libsql takes a statement up to its first row on a thread of its own, so this one is free to interrupt it. That is
 * all the work of a write, a sort or a sum.
 * @param {Query} query @returns {Promise<Rows>}
 */
async function run(query) {
  // After some faults SQLite rolls back by itself, and would commit whatever came next.
  if (query.inTransaction && !db.inTransaction) throw new Error('The transaction has been rolled back.');
  const { statement, givesRows } = await prepare(query);
  const deadline = performance.now() + (query.timeout || Number.POSITIVE_INFINITY);
  // Repeated, since an interruption is lost on a statement that has not begun.
  const timer = query.timeout ? setInterval(() => db.interrupt(), query.timeout) : undefined;
  reading = { rows: await statement.iterate(query.parameters).finally(() => clearInterval(timer)), deadline };
  const piece = nextPiece();
  return givesRows ? piece : { rows: [], changes: lastChanges.get().changes };
}

parentPort?.on('message', async (/** @type {Query | 'more' | 'close'} */ request) => {
  if (request === 'close') {
    db.close();
    return parentPort?.close();
  }
  try {
    parentPort?.postMessage(request === 'more' ? nextPiece() : await run(request));
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ error: { message, code } });
  }
  if (bytes.dropped < 2 * CACHE_BYTES) return;
  bytes.dropped = 0;
  collectGarbage();
});
parentPort?.postMessage({ rows: [] });
