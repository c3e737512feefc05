import { accessSync, constants } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Settings } from '../platform/settings.ts';

export type ProgramName = 'ffmpeg' | 'ffprobe' | 'soffice';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(isExecutable);
}

/** Where a converter is installed, if it is. A setting comes before `PATH`, and `none` there does without the program. */
export function findProgram({ FFMPEG_PATH, LIBREOFFICE_PATH }: Settings, name: ProgramName): string | undefined {
  const given = name === 'soffice' ? LIBREOFFICE_PATH : FFMPEG_PATH;
  if (!given) return findOnPath(name);
  if (given === 'none') return undefined;
  const paths = name === 'ffprobe' ? [name, `${name}.exe`].map((file) => join(dirname(given), file)) : [given];
  return paths.find(isExecutable);
}
