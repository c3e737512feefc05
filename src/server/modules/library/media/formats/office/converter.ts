import { mkdir, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { MEGABYTE } from '#contract/constants.ts';
import { CONVERSION_LIMITS, LIMITS } from '#contract/limits.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { defineWorker } from '#server/kernel/workers/run-worker.ts';
import { type Converter, type Examined, type Source, unplayable } from '../format.ts';
import { preparePdf } from '../pdf.ts';
import { demandLibreOffice, exportPdf } from './libreoffice.ts';

/** What file-type calls the files that may be documents. Only a look inside tells. */
export const OFFICE_CONTAINERS =
  'zip cfb rtf pptx pptm ppsx ppsm potx potm docx docm dotx dotm odp otp odt ott xlsx xlsm xltx xltm ods ots'.split(
    ' ',
  );

/** The share of the work that is done once there is a PDF. LibreOffice reports no progress of its own. */
const EXPORTED = 0.4;

const lane = { name: 'office-conversions', concurrency: 2, perAccount: 1 };

const officeWorker = defineWorker<typeof import('./worker.ts')>('office-worker', {
  lane: 'documents',
  ...CONVERSION_LIMITS.office,
  tooHeavy: 'uploads.office_too_heavy',
});

export const officeConverter: Converter = {
  name: 'office',
  lane,
  async convert({ path, settings, account, signal }, onProgress) {
    const folder = join(dirname(path), 'office');
    await mkdir(folder);
    const call = { account, signal, lane: lane.name };
    const format = await officeWorker.run('checkOfficeFile', [path, join(folder, 'document')], call);
    onProgress(0.1);
    // The pages are drawn beside the PDF, so it leaves the folder in which LibreOffice could write.
    const pdf = `${path}.pdf`;
    await rename(await exportPdf(await demandLibreOffice(settings, format), folder, format, signal), pdf);
    onProgress(EXPORTED);
    const onPage = (share: number): void => onProgress(EXPORTED + (1 - EXPORTED) * share);
    return preparePdf({ path: pdf, account }, { ...call, onProgress: onPage });
  },
};

export async function examineOffice({ path, settings, account, signal }: Source, extension: string): Promise<Examined> {
  if ((await stat(path)).size > LIMITS.officeBytes)
    throw extension === 'zip'
      ? unplayable('uploads.other_type', { type: 'ZIP' })
      : new Refusal(413, 'too_large', {
          text: 'uploads.office_too_large',
          values: { megabytes: LIMITS.officeBytes / MEGABYTE },
        });
  await demandLibreOffice(settings, await officeWorker.run('checkOfficeFile', [path], { account, signal }));
  return { kind: 'pdf', converter: officeConverter };
}
