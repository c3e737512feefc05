import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A part of the build as a later release would have it: no chunk keeps its name. */
export function renameChunks(folder: string) {
  for (const name of readdirSync(folder, { recursive: true }) as string[]) {
    const file = join(folder, name);
    if (/\.(gz|br)$/.test(name)) rmSync(file);
    if (!/\.(js|html)$/.test(name)) continue;
    writeFileSync(file, readFileSync(file, 'utf8').replace(/(-[\w-]{8})\.js/g, '$1-next.js'));
    if (name.includes('chunks')) renameSync(file, file.replace(/\.js$/, '-next.js'));
  }
}
