import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { LIMITS } from '#contract/limits.ts';
import { capMemory } from '#server/kernel/workers/memory-cap.ts';
import type { Progressed, Refused } from '#server/kernel/workers/run-worker.ts';

const PAGE_SIDE = 2560;
const LIBRARY = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));

export interface PdfPages {
  type: 'done';
  /** The path of each page's image. */
  pages: string[];
}

interface CanvasFactory {
  create(
    width: number,
    height: number,
  ): { canvas: HTMLCanvasElement & { encode(format: 'webp', quality: number): Promise<Buffer> } };
}

async function drawPage(pdf: PDFDocumentProxy, number: number): Promise<Buffer> {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: PAGE_SIDE / Math.max(width, height) });
  // Rounding up would leave a white line below a slide that is a hair taller than 16:9.
  const pixels = (side: number): number => Math.max(1, Math.round(side));
  const { canvas } = (pdf.canvasFactory as CanvasFactory).create(pixels(viewport.width), pixels(viewport.height));
  await page.render({ canvas, viewport }).promise;
  page.cleanup();
  return canvas.encode('webp', 90);
}

async function drawPages({ path, folder }: { path: string; folder: string }): Promise<PdfPages | Refused> {
  const pdf = await getDocument({
    data: new Uint8Array(await readFile(path)),
    isEvalSupported: false,
    cMapUrl: `${LIBRARY}/cmaps/`,
    standardFontDataUrl: `${LIBRARY}/standard_fonts/`,
    wasmUrl: `${LIBRARY}/wasm/`,
    iccUrl: `${LIBRARY}/iccs/`,
  }).promise;
  if (pdf.numPages < 1) return { type: 'refused', text: 'uploads.damaged' };
  if (pdf.numPages > LIMITS.pdfPages)
    return { type: 'refused', text: 'uploads.too_many_pages', values: { max: LIMITS.pdfPages } };

  const pages = Array.from({ length: pdf.numPages }, (_, index) => join(folder, `page-${index + 1}`));
  for (const [index, page] of pages.entries()) {
    await writeFile(page, await drawPage(pdf, index + 1));
    process.send?.({ type: 'progress', share: (index + 1) / pages.length } satisfies Progressed);
  }
  return { type: 'done', pages };
}

function refusalFor({ name, code }: NodeJS.ErrnoException): Refused {
  if (code === 'ENOSPC') return { type: 'refused', text: 'errors.disk_full' };
  return { type: 'refused', text: name === 'PasswordException' ? 'uploads.pdf_locked' : 'uploads.damaged' };
}

capMemory(Number(process.argv[2]));
process.on('message', async (request: { path: string; folder: string }) => {
  process.send?.(await drawPages(request).catch(refusalFor));
});
