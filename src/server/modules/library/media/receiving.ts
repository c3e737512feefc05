import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import { LIMITS } from '#contract/limits.ts';
import { invalid, Refusal } from '#server/kernel/platform/refusal.ts';
import type { Progress } from '#server/kernel/sections/progress.ts';

const REPORT_EVERY = 250;
/** For the multipart headers and a video's frame. */
const WRAPPING_BYTES = 16 * 1024 * 1024;

export interface Upload {
  path: string;
  fileName: string;
  size: number;
  /** A picture from a video. */
  framePath?: string;
}

export function tooLarge(): Refusal {
  return new Refusal(413, 'too_large', {
    text: 'uploads.too_large',
    values: { gigabytes: LIMITS.mediaBytes / 1024 ** 3 },
  });
}

/** Streams the multipart fields `file` and `frame` into a folder. */
export async function receiveFiles(
  request: FastifyRequest,
  folder: string,
  progress: Progress = () => {},
): Promise<Map<string, Upload>> {
  const total = Number(request.headers['content-length'] ?? 0);
  if (total > LIMITS.mediaBytes + WRAPPING_BYTES) throw tooLarge();

  const received = new Map<string, Upload>();
  if (!request.isMultipart()) return received;
  let [done, reportedAt] = [0, 0];
  async function* counted(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      done += chunk.length;
      if (performance.now() - reportedAt > REPORT_EVERY) {
        progress(done, total);
        reportedAt = performance.now();
      }
      yield chunk;
    }
  }

  try {
    for await (const { fieldname, filename, file } of request.files({
      limits: { fileSize: LIMITS.mediaBytes, files: 2, fields: 10, fieldSize: 1024 },
    })) {
      if ((fieldname !== 'file' && fieldname !== 'frame') || received.has(fieldname))
        throw invalid(fieldname, 'validation.unknown_field');
      const [path, before] = [join(folder, fieldname), done];
      await pipeline(file, counted, createWriteStream(path));
      if (file.truncated) throw tooLarge();
      received.set(fieldname, { path, fileName: filename, size: done - before });
    }
  } catch (error) {
    // Whatever the file system said is for the gate to word. The rest is the parser's, of a body that was cut or wrong.
    if (error instanceof Refusal || (error as NodeJS.ErrnoException).syscall) throw error;
    throw new Refusal(400, 'malformed_request');
  }

  progress(total, total);
  return received;
}

export async function receiveUpload(request: FastifyRequest, folder: string, progress: Progress): Promise<Upload> {
  const received = await receiveFiles(request, folder, progress);
  const upload = received.get('file');
  if (!upload) throw invalid('file', 'validation.required');
  return { ...upload, framePath: received.get('frame')?.path };
}
