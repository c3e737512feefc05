import { backUp } from '../backup/backup.ts';
import { filePath, type Manifest } from '../backup/format.ts';
import { restore } from '../backup/restore.ts';
import { nameOfDatabase } from '../database/open.ts';
import { readSettings, type Settings } from '../platform/settings.ts';
import { causeOf, StartError } from '../platform/start-error.ts';
import { check } from './check.ts';
import { withInstallation } from './installation.ts';
import { resetKey } from './key-reset.ts';

interface Options {
  dataFolder: string;
  /** Of a backup. */
  folder: string;
  confirm?: boolean;
}

/** With any fault, the exit code is 1. */
interface Report {
  summary: string;
  faults: string[];
}

function contentOf({ tables, contents, taken_at }: Manifest): string {
  const rows = Object.values(tables).reduce((sum, count) => sum + count, 0);
  const files = Object.keys(contents).filter((path) => path.startsWith(filePath(''))).length;
  return `${rows} rows and ${files} files, as they were at ${taken_at}`;
}

const databaseOf = (settings: Settings, dataFolder: string): string =>
  nameOfDatabase({ url: settings.DATABASE_URL, dataFolder });

const COMMANDS = {
  async backup(settings, { dataFolder, folder }) {
    const { manifest, faults } = await withInstallation(settings, dataFolder, (opened) => backUp(opened, folder));
    return {
      summary: `Backed up ${contentOf(manifest)}, from ${databaseOf(settings, dataFolder)} into ${folder}.`,
      faults,
    };
  },

  async restore(settings, { dataFolder, folder }) {
    const { manifest, faults } = await restore(settings, dataFolder, folder);
    return { summary: `Restored ${contentOf(manifest)}, into ${databaseOf(settings, dataFolder)}.`, faults };
  },

  async check(settings, { dataFolder }) {
    const { rows, files, faults } = await withInstallation(settings, dataFolder, check);
    const checked = `Checked ${rows} rows of ${databaseOf(settings, dataFolder)}, and ${files} files.`;
    return { summary: faults.length === 0 ? `${checked} All is well.` : checked, faults };
  },

  async 'reset-key'(settings, { dataFolder, confirm = false }) {
    const losses = await withInstallation(settings, dataFolder, (opened) => resetKey(opened, confirm));
    const summary = [
      confirm ? 'The old key is given up. Lost with it:' : 'Giving up the old key would lose:',
      ...losses.map((loss) => `  ${loss}`),
      'Users of widgets sign in again. Passwords, API tokens, content and paired screens stay.',
      ...(confirm ? ['Start the server, and take a backup.'] : []),
    ].join('\n');
    return { summary, faults: confirm ? [] : ['Nothing is lost yet. To go ahead, run it again with --confirm.'] };
  },
} satisfies Record<string, (settings: Settings, options: Options) => Promise<Report>>;

/** Runs one of the commands that do their work and end. */
export async function runCommand(name: keyof typeof COMMANDS, options: Options): Promise<void> {
  const { summary, faults }: Report = await COMMANDS[name](readSettings(process.env), options).catch(
    (error: unknown) => {
      throw error instanceof StartError ? error : new StartError(`The ${name} failed (${causeOf(error)}).`);
    },
  );
  console.log(summary);
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}
