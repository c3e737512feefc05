import type { FileHandle } from 'node:fs/promises';
import { type Box, boxesAt, readBoxes } from './boxes.ts';
import { withOpenFile } from './open-file.ts';
import { type Sample, samplesOf, type Track, tracksOf } from './tracks.ts';

/** Where phones and cameras note the place, the time and the device. XMP is in a `uuid`. */
const METADATA = ['udta', 'meta', 'uuid'];
const PLAYED = ['vide', 'soun'];
/** Each takes a write of its own. An hour of a phone's video has about 7,000. */
const MOST_STRETCHES = 100_000;
const ZEROS = Buffer.alloc(64 * 1024);

async function zero(file: FileHandle, { start, end }: Sample): Promise<void> {
  for (let at = start; at < end; at += ZEROS.length) await file.write(ZEROS, 0, Math.min(ZEROS.length, end - at), at);
}

/** A player skips a box of the type `free`. */
async function blank(file: FileHandle, { start, body, end }: Box): Promise<void> {
  await file.write('free', start + 4);
  await zero(file, { start: body, end });
}

/** Where the samples of some tracks lie, with neighbours joined. Undefined unless that is sure, and within the file. */
async function stretchesOf(file: FileHandle, whole: Box, tracks: Track[]): Promise<Sample[] | undefined> {
  if (tracks.length > 0 && boxesAt(whole, 'moov', 'mvex').length > 0) return undefined;
  const stretches: Sample[] = [];
  let bytes = 0;
  for (const track of tracks) {
    const samples = await samplesOf(file, track);
    if (!samples) return undefined;
    for (const sample of samples) {
      const last = stretches.at(-1);
      if (last?.end === sample.start) last.end = sample.end;
      else stretches.push(sample);
      bytes += sample.end - sample.start;
      if (Math.max(bytes, sample.end) > whole.end || stretches.length > MOST_STRETCHES) return undefined;
    }
  }
  return stretches;
}

/** What follows the video, where Samsung's phones and some cameras note the place. Undefined unless it surely holds no sample. */
async function trailerOf(file: FileHandle, whole: Box, tracks: Track[]): Promise<Box | undefined> {
  const start = whole.boxes.findLast(({ type }) => type === 'moov' || type === 'mdat')?.end ?? whole.end;
  if (whole.end - start <= 8 || tracks.length === 0 || boxesAt(whole, 'moov', 'mvex').length > 0) return undefined;
  for (const track of tracks) {
    const samples = await samplesOf(file, track);
    if (!samples) return undefined;
    for (const { end } of samples) if (end > start) return undefined;
  }
  return { type: '', start, body: start + 8, end: whole.end, boxes: [] };
}

/**
 * Overwrites an MP4's metadata in place, with every track but picture and sound, so that nothing moves. False, with the file
 * as it was, if it has such a track that only a conversion can take out.
 */
export function blankVideoMetadata(path: string): Promise<boolean> {
  return withOpenFile(path, 'r+', async (file) => {
    const whole = await readBoxes(file);
    const tracks = await tracksOf(file, whole);
    if (!tracks) return false;
    const others = tracks.filter(({ kind }) => !PLAYED.includes(kind));
    const stretches = await stretchesOf(file, whole, others);
    if (!stretches) return false;
    const trailer = await trailerOf(file, whole, tracks);

    for (const stretch of stretches) await zero(file, stretch);
    // `tref` would point to a track that is gone.
    const types = others.length > 0 ? [...METADATA, 'tref'] : METADATA;
    const holders = [whole, ...boxesAt(whole, 'moov'), ...boxesAt(whole, 'moov', 'trak')];
    for (const { boxes } of holders) for (const box of boxes) if (types.includes(box.type)) await blank(file, box);
    for (const { box } of others) await blank(file, box);
    if (trailer) {
      const size = Buffer.alloc(4);
      size.writeUInt32BE(trailer.end - trailer.start);
      await file.write(size, 0, size.length, trailer.start);
      await blank(file, trailer);
    }
    return true;
  });
}

/** Whether an MP4 has a track that may tell where it was filmed. A timecode does not. */
export function hasDataTracks(path: string): Promise<boolean> {
  return withOpenFile(path, 'r', async (file) => {
    const tracks = await tracksOf(file, await readBoxes(file));
    return !tracks?.every(({ kind }) => [...PLAYED, 'tmcd'].includes(kind));
  });
}
