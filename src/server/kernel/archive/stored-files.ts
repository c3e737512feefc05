import { createHash } from 'node:crypto';
import { pipeline, type Readable, Transform } from 'node:stream';
import { fileNameFor } from '../files/download-names.ts';
import type { Platform } from '../platform/platform.ts';
import type { ArchiveEntry } from './entries.ts';

/** A damaged file is passed on whole, since most of it may still be of use. */
function checked(content: Readable, hash: string, onDamage: () => void): Readable {
  const found = createHash('sha256');
  const checking = new Transform({
    transform(chunk: Buffer, _, done) {
      found.update(chunk);
      done(null, chunk);
    },
    flush(done) {
      if (found.digest('hex') !== hash) onDamage();
      done();
    },
  });
  // A failure reaches the reader through the result.
  return pipeline(content, checking, () => {});
}

/** One of the account's stored files, as `files/{folder}/{name}`. Without a `type`, the name must be a safe one. */
export function storedFileEntry(
  { db, storage }: Platform,
  folder: string,
  name: string,
  { hash, type }: { hash: string; type?: string },
): ArchiveEntry {
  return {
    path: `files/${folder}/${type ? fileNameFor(name, type) : name}`,
    compress: false,
    async open(onDamage) {
      const used = db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id').select('key');
      const file = await used.where('hash', '=', hash).limit(1).executeTakeFirst();
      const content = file && (await storage.stream(file.key));
      return content && checked(content, hash, onDamage);
    },
  };
}
