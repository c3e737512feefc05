import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { StartError } from '#server/kernel/platform/start-error.ts';

export const USAGE = `Usage: placard <command> [flags]

Commands
  serve         Run the server
  demo          Run it with sample data, simulated screens and a reseller's portal
  backup DIR    Copy the database, the files and the secret key into a new folder; the server may be running
  restore DIR   Put such a backup into an empty data folder or database
  check         Verify the database and the hash of every stored file; the server may be running
  reset-key     Say what is lost by giving up a secret key that is gone, and with --confirm give it up

Flags
  --port N          Port to listen on (8080)
  --host ADDRESS    Address to listen on (127.0.0.1); the demo stays on loopback
  --data DIR        Data folder (./data, or ./demo-data for the demo)
  --portal-port N   Demo only: port of the portal (8081)
  --devices N       Demo only: devices to seed (200)
  --real-services   Demo only: use DATABASE_URL, S3_URL and SMTP_URL, which it otherwise ignores
  --confirm         With reset-key: do it
  --help            Show this text

Settings come from the environment: see docs/configuration.md.`;

export interface Flags {
  host: string;
  port: number;
  dataFolder: string;
  portalPort: number;
  devices: number;
  realServices?: boolean;
  confirm?: boolean;
}

/** Whatever a command started. */
export interface Running {
  close(): Promise<void>;
}

/** The flags of each command, beside `--data`. */
export const COMMANDS = {
  serve: ['port', 'host'],
  demo: ['port', 'host', 'portal-port', 'devices', 'real-services'],
  backup: [],
  restore: [],
  check: [],
  'reset-key': ['confirm'],
};
type Command = keyof typeof COMMANDS;

/** `folder` is that of a backup. */
export type CommandLine = { command: 'help' } | { command: Command; flags: Flags; folder: string };

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  data: { type: 'string' },
  'portal-port': { type: 'string' },
  devices: { type: 'string' },
  'real-services': { type: 'boolean' },
  confirm: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function wholeNumber(flag: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new StartError(`${flag} must be a whole number from 0 to ${max}, not "${text}".`);
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new StartError(`${(error as Error).message.split(/\.\s/)[0]}. See placard --help.`);
  }
}

export function readCommandLine(args: string[]): CommandLine {
  const { values, positionals } = parse(args);
  const [command, ...folders] = positionals as [Command?, ...string[]];
  if (values.help || !command) return { command: 'help' };
  const takesFolder = command === 'backup' || command === 'restore';
  if (!Object.hasOwn(COMMANDS, command) || (!takesFolder && folders.length > 0))
    throw new StartError(`Unknown command "${positionals.join(' ')}". See placard --help.`);
  if (takesFolder && folders.length !== 1) throw new StartError(`Name the backup's folder: placard ${command} DIR.`);
  const stray = Object.keys(values).find((flag) => !['data', ...COMMANDS[command]].includes(flag));
  if (stray) throw new StartError(`--${stray} is no flag of ${command}. See placard --help.`);

  return {
    command,
    folder: resolve(folders[0] ?? ''),
    flags: {
      host: values.host || '127.0.0.1',
      port: wholeNumber('--port', values.port ?? '8080', 65_535),
      dataFolder: resolve(values.data || (command === 'demo' ? 'demo-data' : 'data')),
      portalPort: wholeNumber('--portal-port', values['portal-port'] ?? '8081', 65_535),
      devices: wholeNumber('--devices', values.devices ?? '200', 1_000_000),
      realServices: values['real-services'],
      confirm: values.confirm,
    },
  };
}
