import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { LIMITS } from '#contract/limits.ts';
import type { TextKey, TextValues } from '#contract/texts.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { isDiskFull, tellServer } from '#server/kernel/workers/messages.ts';
import type { Rendition } from './format.ts';
import { prepareImage } from './pictures/drawing.ts';

const PAGE_SIDE = 2560;
const LIBRARY = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));

const refusal = (text: TextKey, values?: TextValues): Refusal => new Refusal(400, 'invalid', { text, values });

interface CanvasFactory {
  create(
    width: number,
    height: number,
  ): { canvas: HTMLCanvasElement & { encodeSync(format: 'webp', quality: number): Buffer } };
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
  // `encode` crashes the process if the canvas is collected while it works.
  return canvas.encodeSync('webp', 90);
}

async function drawPages(pdf: PDFDocumentProxy, folder: string): Promise<Rendition> {
  if (pdf.numPages < 1) throw refusal('uploads.damaged');
  if (pdf.numPages > LIMITS.pdfPages) throw refusal('uploads.too_many_pages', { max: LIMITS.pdfPages });

  const pages = Array.from({ length: pdf.numPages }, (_, index) => join(folder, `page-${index + 1}`));
  for (const [index, page] of pages.entries()) {
    await writeFile(page, await drawPage(pdf, index + 1));
    await tellServer({ type: 'progress', share: (index + 1) / pages.length });
  }
  const { width, height, thumbnail } = await prepareImage(pages[0] as string);
  return { kind: 'pdf', width, height, thumbnail, files: pages.map((path) => ({ path, type: 'image/webp' })) };
}

/** Its pages become images beside it. */
export async function drawPdf(path: string): Promise<Rendition> {
  const loading = getDocument({
    data: new Uint8Array(await readFile(path)),
    isEvalSupported: false,
    cMapUrl: `${LIBRARY}/cmaps/`,
    standardFontDataUrl: `${LIBRARY}/standard_fonts/`,
    wasmUrl: `${LIBRARY}/wasm/`,
    iccUrl: `${LIBRARY}/iccs/`,
  });
  try {
    return await drawPages(await loading.promise, dirname(path));
  } catch (error) {
    if (error instanceof Refusal || isDiskFull(error)) throw error;
    throw refusal((error as Error).name === 'PasswordException' ? 'uploads.pdf_locked' : 'uploads.damaged');
  } finally {
    await loading.destroy();
  }
}
