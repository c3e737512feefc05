import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import { LIMITS } from '#contract/limits.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { invalid, Refusal } from '#server/kernel/platform/refusal.ts';
import type { Progress } from '#server/kernel/sections/progress.ts';
import { type Meter, withMeter } from './room.ts';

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

interface ReceiveOptions {
  progress?: Progress;
  /** The media item whose file this one replaces. */
  replacing?: number | null;
}

const declaredSize = (request: FastifyRequest): number => Number(request.headers['content-length'] ?? 0);

async function streamFiles(
  request: FastifyRequest,
  folder: string,
  meter: Meter,
  progress: Progress = () => {},
): Promise<Map<string, Upload>> {
  const total = declaredSize(request);
  const received = new Map<string, Upload>();
  let [done, reportedAt] = [0, 0];
  async function* counted(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      await meter(chunk.length);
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

/** Streams the multipart fields `file` and `frame` into a folder, for as long as there is room for them. */
export async function receiveFiles(
  context: Context,
  request: FastifyRequest,
  folder: string,
  { progress, replacing }: ReceiveOptions = {},
): Promise<Map<string, Upload>> {
  const declared = declaredSize(request);
  if (declared > LIMITS.mediaBytes + WRAPPING_BYTES) throw tooLarge();
  if (!request.isMultipart()) return new Map();
  return withMeter(context, { declared, replacing }, (meter) => streamFiles(request, folder, meter, progress));
}

export async function receiveUpload(
  context: Context,
  request: FastifyRequest,
  folder: string,
  receiving?: ReceiveOptions,
): Promise<Upload> {
  const received = await receiveFiles(context, request, folder, receiving);
  const upload = received.get('file');
  if (!upload) throw invalid('file', 'validation.required');
  return { ...upload, framePath: received.get('frame')?.path };
}
