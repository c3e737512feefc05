import { readdir, realpath, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { findOnPath } from './programs.ts';
import { type ProgramOptions, type ProgramResult, runProgram } from './run-program.ts';

/** The program's folder, as the program sees it. */
export const SANDBOX_HOME = '/work';
/** In the program's folder. It stands for each file that is hidden. */
const EMPTY_FILE = '.empty';

/** Programs, libraries and fonts. Not all of /usr, because applications are often installed below /usr/src and /usr/local. */
const SYSTEM_FOLDERS = [
  ...['/bin', '/lib64', '/usr/bin', '/usr/lib64', '/etc/alternatives', '/etc/ld.so.cache'],
  ...['/usr/share/fonts', '/usr/local/share/fonts', '/usr/share/fontconfig', '/etc/fonts', '/var/cache/fontconfig'],
];

/** Gives what to cover below a shared folder, but for its branch `skipped`. A folder ends with a slash. */
type FindHidden = (shared: string, skipped: string) => Promise<string[]>;

/** Debian and its kin keep libraries in a folder for each architecture, beside whole applications. */
async function libraryFolders(): Promise<string[]> {
  const names = await readdir('/usr/lib');
  const libraries = names.filter((name) => /-linux-|^locale$|\.so\b/.test(name));
  const byArchitecture = names.some((name) => /^\w+-linux-gnu\w*$/.test(name));
  return ['/lib', '/usr/lib'].flatMap((root) => (byArchitecture ? libraries.map((name) => join(root, name)) : root));
}

/** If `folder` lies below a shared one, then so does the data folder. That branch is covered with an empty one. */
async function mountsFor(shared: string, folder: string, hide?: FindHidden): Promise<string[]> {
  const real = await realpath(shared).catch(() => undefined);
  if (!real) return [];
  const [branch = ''] = relative(real, folder).split(sep);
  const covers = ((await hide?.(real, join(real, branch))) ?? []).flatMap((path) => {
    const inside = join(shared, relative(real, path));
    return path.endsWith('/') ? ['--tmpfs', inside] : ['--ro-bind', join(folder, EMPTY_FILE), inside];
  });
  return ['--ro-bind', real, shared, ...covers, ...(branch === '..' ? [] : ['--tmpfs', join(shared, branch)])];
}

/**
 * Runs a program in bubblewrap. It has no network, sees no other process, writes only to its own `folder`, and reads only that,
 * the system's programs and `readable`, less what `hide` names. With no /proc it needs to be told the folder of its own `libraries`.
 * Without bubblewrap it is not run.
 */
export async function runSandboxed(
  path: string,
  args: string[],
  {
    readable = [],
    hide,
    libraries = '',
    ...options
  }: ProgramOptions & { readable?: string[]; hide?: FindHidden; libraries?: string },
): Promise<ProgramResult> {
  const bubblewrap = findOnPath('bwrap');
  if (!bubblewrap) return { outcome: 'failed', stdout: '', stderr: 'bwrap is not on PATH.' };
  const folder = await realpath(options.folder);
  await writeFile(join(folder, EMPTY_FILE), '');
  const folders = [...SYSTEM_FOLDERS, ...(await libraryFolders()), ...readable];
  const mounts = await Promise.all(folders.map((shared) => mountsFor(shared, folder, hide)));
  const environment = { HOME: SANDBOX_HOME, TMPDIR: SANDBOX_HOME, PATH: '/usr/bin:/bin', LD_LIBRARY_PATH: libraries };
  const sandbox = [
    ...['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
    // /proc would tell of the machine and its folders. LibreOffice only asks whether this one file is there.
    ...['--ro-bind', join(folder, EMPTY_FILE), '/proc/version', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...mounts.flat(),
    ...['--bind', folder, SANDBOX_HOME, '--chdir', SANDBOX_HOME],
    ...Object.entries(environment).flatMap((variable) => ['--setenv', ...variable]),
  ];
  return runProgram(bubblewrap, [...sandbox, '--', path, ...args], options);
}
