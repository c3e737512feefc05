import { type Snapshot, takeSnapshot } from '../backup/snapshot.ts';
import { findDamagedFiles, hashOfStored } from '../files/damage.ts';
import { demandKnownKey, digestOfKey, OTHER_KEY, usedKeys } from '../platform/key-check.ts';
import { causeOf, StartError } from '../platform/start-error.ts';
import type { Installation } from './installation.ts';

/** Has the engine look itself over, and reads every row. */
async function checkDatabase(snapshot: Snapshot): Promise<{ rows: number; faults: string[] }> {
  const found = await snapshot.faults().catch((error: unknown) => [causeOf(error)]);
  let rows = 0;
  for (const table of await snapshot.tables()) {
    try {
      for await (const _ of snapshot.rows(`select * from "${table}"`)) rows++;
    } catch (error) {
      found.push(`the table ${table} cannot be read (${causeOf(error)})`);
      // PostgreSQL takes no more queries in this transaction.
      break;
    }
  }
  const faults = found.map((fault) => `The database is damaged: ${fault}`);
  return { rows, faults: faults.length > 0 ? [...faults, 'Restore the last backup.'] : [] };
}

async function checkKey(installation: Installation): Promise<string[]> {
  const used = await usedKeys(installation);
  try {
    return digestOfKey(demandKnownKey(installation, used)) === used[0] ? [] : [OTHER_KEY];
  } catch (error) {
    if (error instanceof StartError) return [error.message];
    throw error;
  }
}

/** It changes nothing. `faults` are lines for the operator. */
export async function check(installation: Installation): Promise<{ rows: number; files: number; faults: string[] }> {
  const snapshot = await takeSnapshot(installation.place);
  const database = await checkDatabase(snapshot).finally(snapshot.close);
  // Only the database knows what the rest should be.
  if (database.faults.length > 0) return { ...database, files: 0 };
  const { files, faults } = await findDamagedFiles(installation, (key) => hashOfStored(installation.storage, key));
  return { rows: database.rows, files, faults: [...(await checkKey(installation)), ...faults] };
}
