import { readFile, writeFile } from 'node:fs/promises';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { capMemory } from '#server/kernel/workers/memory-cap.ts';
import type { Refused } from '#server/kernel/workers/run-worker.ts';
import { openOfficeFile } from './containers.ts';
import type { OfficeFormat } from './formats.ts';

export interface OfficeRequest {
  path: string;
  /** Where to put the copy for LibreOffice. */
  copyTo?: string;
}

export interface Checked {
  type: 'done';
  format: OfficeFormat;
}

async function check({ path, copyTo }: OfficeRequest): Promise<Checked> {
  const { format, content } = openOfficeFile(await readFile(path));
  if (copyTo) await writeFile(copyTo, content);
  return { type: 'done', format };
}

function refusalFor(error: NodeJS.ErrnoException): Refused {
  if (error instanceof Refusal) return { type: 'refused', text: 'uploads.damaged', ...error.details };
  return { type: 'refused', text: error.code === 'ENOSPC' ? 'errors.disk_full' : 'uploads.damaged' };
}

capMemory(Number(process.argv[2]));
process.on('message', async (request: OfficeRequest) => {
  process.send?.(await check(request).catch(refusalFor));
});
