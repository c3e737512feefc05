import { readFile, writeFile } from 'node:fs/promises';
import { damaged } from '../format.ts';
import { openOfficeFile } from './containers.ts';
import type { OfficeFormat } from './formats.ts';

/** `copyTo` is where to put the copy for LibreOffice. */
export async function checkOfficeFile(path: string, copyTo?: string): Promise<OfficeFormat> {
  const { format, content } = await readFile(path).then(openOfficeFile).catch(damaged);
  if (copyTo) await writeFile(copyTo, content);
  return format;
}
