import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyRequest } from 'fastify';
import { MEGABYTE } from '#contract/constants.ts';
import { SHEET_LIMITS } from '#contract/limits.ts';
import type { Platform } from '../platform/platform.ts';
import { invalid, Refusal } from '../platform/refusal.ts';

/** For the form around the file. */
const WRAPPING_BYTES = MEGABYTE;

function tooLarge(): Refusal {
  const values = { megabytes: SHEET_LIMITS.bytes / MEGABYTE };
  return new Refusal(413, 'too_large', { text: 'sheets.file.too_large', values });
}

async function receiveSheet(request: FastifyRequest, path: string): Promise<void> {
  if (Number(request.headers['content-length']) > SHEET_LIMITS.bytes + WRAPPING_BYTES) throw tooLarge();
  const limits = { fileSize: SHEET_LIMITS.bytes, files: 1, fields: 10, fieldSize: 1024 };
  const malformed = (): never => {
    throw new Refusal(400, 'malformed_request');
  };
  const part = request.isMultipart()
    ? await request.file({ limits, throwFileSizeLimit: false }).catch(malformed)
    : undefined;
  if (part?.fieldname !== 'file') throw invalid('file', 'sheets.file.missing');

  // Whatever the file system said is for the gate to word.
  await writeFile(path, part.file).catch((error: NodeJS.ErrnoException) =>
    error.syscall ? Promise.reject(error) : malformed(),
  );
  // The library's own check misses a limit that falls between two chunks.
  if (part.file.truncated) throw tooLarge();
}

/** Lends `work` the path of the multipart field `file`. */
export function withUploadedFile<Result>(
  { storage }: Platform,
  request: FastifyRequest,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  return storage.withScratch(async (folder) => {
    const path = join(folder, 'sheet');
    await receiveSheet(request, path);
    return work(path);
  });
}
