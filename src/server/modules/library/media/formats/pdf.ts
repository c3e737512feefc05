import { CONVERSION_LIMITS } from '#contract/limits.ts';
import { type Call, defineWorker } from '#server/kernel/workers/run-worker.ts';
import { claimOf, type Rendition, type Source } from './format.ts';

const pdfWorker = defineWorker<typeof import('./pdf-worker.ts')>('pdf-worker', {
  lane: 'documents',
  ...CONVERSION_LIMITS.pdf,
  tooHeavy: 'uploads.pdf_too_heavy',
});

export function preparePdf(source: Omit<Source, 'settings'>, call?: Partial<Call>): Promise<Rendition> {
  return pdfWorker.run('drawPdf', [source.path], { ...claimOf(source), ...call });
}
