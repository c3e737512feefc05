import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'placard-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** A database of its own on the test server, or nothing when the run is on SQLite. */
export async function scratchDatabase(server = process.env.TEST_DATABASE_URL) {
  if (!server) return { url: undefined, async remove() {} };
  const name = `placard_${randomUUID().replaceAll('-', '')}`;
  const run = async (statement: string) => {
    const client = new pg.Client(server);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  await run(`create database ${name}`);
  return {
    url: Object.assign(new URL(server), { pathname: name }).href,
    remove: () => run(`drop database ${name} with (force)`),
  };
}
