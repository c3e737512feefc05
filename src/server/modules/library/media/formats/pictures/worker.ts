import { readFile, writeFile } from 'node:fs/promises';
import { tiffOf } from '#server/kernel/files/colour.ts';
import { capMemory } from '#server/kernel/workers/memory-cap.ts';
import type { Progressed, Refused } from '#server/kernel/workers/run-worker.ts';
import type { Rendition } from '../format.ts';
import { prepareImage } from '../image.ts';
import { decodeBmp } from './bmp.ts';
import { decodeHeif } from './heif.ts';

export interface Drawn {
  type: 'done';
  rendition: Rendition;
}

async function decodeTo(target: string, path: string): Promise<void> {
  const file = await readFile(path);
  await writeFile(target, tiffOf(file.toString('latin1', 0, 2) === 'BM' ? decodeBmp(file) : await decodeHeif(file)));
}

async function draw(path: string): Promise<Drawn> {
  const decoded = `${path}.tiff`;
  await decodeTo(decoded, path);
  process.send?.({ type: 'progress', share: 0.5 } satisfies Progressed);
  return { type: 'done', rendition: await prepareImage({ path: decoded }) };
}

function refusalFor({ code, message }: NodeJS.ErrnoException): Refused {
  const full = code === 'ENOSPC' || /No space left/i.test(message);
  return { type: 'refused', text: full ? 'errors.disk_full' : 'uploads.damaged' };
}

capMemory(Number(process.argv[2]));
process.on('message', async ({ path }: { path: string }) => {
  process.send?.(await draw(path).catch(refusalFor));
});
