import { readFile } from 'node:fs/promises';
import { fontTypeOf } from './font-file.ts';

export async function typeOfFont(path: string): Promise<string | undefined> {
  return fontTypeOf(await readFile(path));
}
