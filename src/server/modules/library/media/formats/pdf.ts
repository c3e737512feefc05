import { dirname } from 'node:path';
import { type Bounds, runWorker, type Worker } from '#server/kernel/workers/run-worker.ts';
import type { Rendition, Source } from './format.ts';
import { prepareImage } from './image.ts';
import type { PdfPages } from './pdf-worker.ts';

const PDF_WORKER: Worker = {
  name: 'pdf-worker',
  megabytes: 2048,
  seconds: 300,
  tooSlow: 'uploads.pdf_too_heavy',
  outOfMemory: 'uploads.pdf_too_heavy',
};

export async function preparePdf({ path, signal }: Omit<Source, 'settings'>, bounds?: Bounds): Promise<Rendition> {
  const [answer] = await runWorker<PdfPages>(PDF_WORKER, [{ path, folder: dirname(path) }], { signal, ...bounds });
  const { pages } = answer as PdfPages;
  const { width, height, thumbnail } = await prepareImage({ path: pages[0] as string });
  return { kind: 'pdf', width, height, thumbnail, files: pages.map((page) => ({ path: page, type: 'image/webp' })) };
}
