import { realpath } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { findOnPath } from './programs.ts';
import { type ProgramOptions, type ProgramResult, runProgram } from './run-program.ts';

/** The program's folder, as the program sees it. */
export const SANDBOX_HOME = '/work';

/** Programs, libraries and fonts. Not all of /usr, because applications are often installed below /usr/src and /usr/local. */
const SYSTEM_FOLDERS = [
  ...['/bin', '/lib', '/lib64', '/usr/bin', '/usr/lib', '/usr/lib64', '/etc/alternatives', '/etc/ld.so.cache'],
  ...['/usr/share/fonts', '/usr/local/share/fonts', '/usr/share/fontconfig', '/etc/fonts', '/var/cache/fontconfig'],
];

/** If `folder` lies below a shared one, then so does the data folder. That branch is covered with an empty one. */
async function mountsFor(shared: string, folder: string): Promise<string[]> {
  const real = await realpath(shared).catch(() => undefined);
  if (!real) return [];
  const [branch = ''] = relative(real, folder).split(sep);
  return ['--ro-bind', real, shared, ...(branch === '..' ? [] : ['--tmpfs', join(shared, branch)])];
}

/**
 * Runs a program in bubblewrap. It has no network, sees no other process, writes only to its own `folder`, and reads only that,
 * the system's programs and `readable`. Without bubblewrap it is not run.
 */
export async function runSandboxed(
  path: string,
  args: string[],
  { readable = [], ...options }: ProgramOptions & { readable?: string[] },
): Promise<ProgramResult> {
  const bubblewrap = findOnPath('bwrap');
  if (!bubblewrap) return { outcome: 'failed', stdout: '', stderr: 'bwrap is not on PATH.' };
  const folder = await realpath(options.folder);
  const mounts = await Promise.all([...SYSTEM_FOLDERS, ...readable].map((shared) => mountsFor(shared, folder)));
  const environment = { HOME: SANDBOX_HOME, TMPDIR: SANDBOX_HOME, PATH: '/usr/bin:/bin' };
  const sandbox = [
    ...['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...mounts.flat(),
    ...['--bind', folder, SANDBOX_HOME, '--chdir', SANDBOX_HOME],
    ...Object.entries(environment).flatMap((variable) => ['--setenv', ...variable]),
  ];
  return runProgram(bubblewrap, [...sandbox, '--', path, ...args], options);
}
