import type { Flags } from '../command-line.ts';
import { readSettings } from '../platform/settings.ts';
import { causeOf, StartError } from '../platform/start-error.ts';
import { backUp } from './backup.ts';
import { filePath, type Manifest } from './format.ts';
import { restore } from './restore.ts';

function summaryOf({ tables, contents, taken_at }: Manifest): string {
  const rows = Object.values(tables).reduce((sum, count) => sum + count, 0);
  const files = Object.keys(contents).filter((path) => path.startsWith(filePath(''))).length;
  return `${rows} rows and ${files} files, as they were at ${taken_at}`;
}

function failed(what: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof StartError ? error : new StartError(`The ${what} failed (${causeOf(error)}).`);
  };
}

export async function backupCommand({ dataFolder }: Flags, folder: string): Promise<void> {
  const { manifest, missing } = await backUp(readSettings(process.env), dataFolder, folder).catch(failed('backup'));
  console.log(`Backed up ${summaryOf(manifest)}, into ${folder}.`);
  if (missing.length > 0)
    throw new StartError(
      `The storage lacks ${missing.length} files, such as ${missing[0]}, so the backup does too. Check --data and S3_URL.`,
    );
}

export async function restoreCommand({ dataFolder }: Flags, folder: string): Promise<void> {
  console.log(
    `Restored ${summaryOf(await restore(readSettings(process.env), dataFolder, folder).catch(failed('restore')))}.`,
  );
}
