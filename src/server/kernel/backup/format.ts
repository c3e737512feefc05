import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { causeOf, StartError } from '../platform/start-error.ts';

// A backup is a folder that says nothing of the engine or the storage that it came from.

export type Row = Record<string, string | number | null>;

export const MANIFEST = 'manifest.json';
export const tablePath = (table: string): string => `tables/${table}.jsonl.gz`;
export const filePath = (key: string): string => `files/${key}`;

/** It is written last, so a folder that has it is whole. */
const manifest = z.object({
  format: z.literal(1),
  taken_at: z.string(),
  migrations: z.array(z.string()).min(1),
  /** Rows, by table. */
  tables: z.record(z.string().regex(/^\w+$/), z.int()),
  /** The last id that each table has given out, which may be that of a row that is gone. */
  sequences: z.record(z.string().regex(/^\w+$/), z.int()),
  /** The keys of files that were in use, and that the storage did not have. */
  missing: z.array(z.string()),
  /** SHA-256, by path in the folder. */
  contents: z.record(z.string().regex(/^\w[\w.-]*(\/\w[\w.-]*)*$/), z.string()),
});
export type Manifest = z.infer<typeof manifest>;

/** What a backup or a restore has copied, and lines for the operator about what is wrong with it. */
export interface Copied {
  manifest: Manifest;
  faults: string[];
}

export async function readManifest(folder: string): Promise<Manifest> {
  try {
    return manifest.parse(JSON.parse(await readFile(join(folder, MANIFEST), 'utf8')));
  } catch (error) {
    const cause = error instanceof z.ZodError ? 'another format' : causeOf(error);
    throw new StartError(`${folder} is not a whole backup that this release can read (${MANIFEST}: ${cause}).`);
  }
}

/** Writes a file through to the disk, and gives its SHA-256. */
export async function writeHashed(
  path: string,
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<string> {
  const hash = createHash('sha256');
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  async function* hashed(): AsyncGenerator<Uint8Array> {
    for await (const chunk of content) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(hashed, createWriteStream(path, { mode: 0o600, flush: true }));
  return hash.digest('hex');
}
