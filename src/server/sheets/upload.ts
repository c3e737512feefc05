import type { FastifyRequest } from 'fastify';
import { MEGABYTE } from '#contract/constants.ts';
import { SHEET_LIMITS } from '#contract/limits.ts';
import { invalid, Refusal } from '../platform/refusal.ts';

/** The content of the multipart field `file`. */
export async function uploadedFile(request: FastifyRequest): Promise<Buffer> {
  const limits = { fileSize: SHEET_LIMITS.bytes, files: 1, fields: 10, fieldSize: 1024 };
  try {
    const part = request.isMultipart() ? await request.file({ limits }) : undefined;
    if (part?.fieldname === 'file') return await part.toBuffer();
  } catch (error) {
    if ((error as { code?: string }).code !== 'FST_REQ_FILE_TOO_LARGE') throw new Refusal(400, 'malformed_request');
    const values = { megabytes: SHEET_LIMITS.bytes / MEGABYTE };
    throw new Refusal(413, 'too_large', { text: 'sheets.file.too_large', values });
  }
  throw invalid('file', 'sheets.file.missing');
}
