import type { FileHandle } from 'node:fs/promises';
import { MEGABYTE } from '#contract/constants.ts';
import { type Box, bodyOf, boxesAt } from './boxes.ts';

/** A million samples, which is over four hours at 60 frames a second. */
const TABLE_BYTES = 4 * MEGABYTE;
const MOST_SAMPLES = TABLE_BYTES / 4;
const MOST_TRACKS = 64;

export interface Track {
  box: Box;
  /** Its handler, such as `vide`, `soun`, `meta` or `tmcd`. */
  kind: string;
}

/** A frame, or a reading of a sensor. */
export interface Sample {
  start: number;
  end: number;
}

/** Undefined if there are too many to look at. */
export async function tracksOf(file: FileHandle, whole: Box): Promise<Track[] | undefined> {
  const boxes = boxesAt(whole, 'moov', 'trak');
  if (boxes.length > MOST_TRACKS) return undefined;
  return Promise.all(
    boxes.map(async (box) => {
      const [handler] = boxesAt(box, 'mdia', 'hdlr');
      return { box, kind: handler ? (await bodyOf(file, handler, 12)).toString('latin1', 8) : '' };
    }),
  );
}

export async function tableOf(file: FileHandle, { box }: Track, type: string): Promise<Buffer | undefined> {
  const [table] = boxesAt(box, 'mdia', 'minf', 'stbl', type);
  return table && table.end - table.body <= TABLE_BYTES ? bodyOf(file, table, TABLE_BYTES) : undefined;
}

/** Whether a table has all the entries that the number before them announces. */
function isWhole(table: Buffer | undefined, head: number, entryBytes: number): table is Buffer {
  if (!table || table.length < head) return false;
  const count = table.readUInt32BE(head - 4);
  return count <= MOST_SAMPLES && head + count * entryBytes <= table.length;
}

/**
 * Where a track's samples lie, by ISO/IEC 14496-12 8.7: `stco` or `co64` places the chunks, `stsc` says how many samples each
 * has, and `stsz` how long these are. Undefined if the tables are of another form, or too long. Fragments are not read.
 */
export async function samplesOf(file: FileHandle, track: Track): Promise<Iterable<Sample> | undefined> {
  const [sizes, runs, short, long] = await Promise.all(
    ['stsz', 'stsc', 'stco', 'co64'].map((type) => tableOf(file, track, type)),
  );
  const commonSize = sizes && sizes.length >= 8 ? sizes.readUInt32BE(4) : 0;
  const chunks = short ?? long;
  if (!isWhole(sizes, 12, commonSize ? 0 : 4) || !isWhole(runs, 8, 12) || !isWhole(chunks, 8, short ? 4 : 8))
    return undefined;

  return (function* (): Generator<Sample> {
    let [sample, run, perChunk] = [0, 0, 0];
    for (let chunk = 0; chunk < chunks.readUInt32BE(4); chunk++) {
      if (run < runs.readUInt32BE(4) && runs.readUInt32BE(8 + 12 * run) <= chunk + 1)
        perChunk = runs.readUInt32BE(12 + 12 * run++);
      let start = short ? chunks.readUInt32BE(8 + 4 * chunk) : Number(chunks.readBigUInt64BE(8 + 8 * chunk));
      for (const last = Math.min(sample + perChunk, sizes.readUInt32BE(8)); sample < last; sample++) {
        const end = start + (commonSize || sizes.readUInt32BE(12 + 4 * sample));
        yield { start, end };
        start = end;
      }
    }
  })();
}
