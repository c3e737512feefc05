import type { FileHandle } from 'node:fs/promises';
import { MEGABYTE } from '#contract/constants.ts';
import { readBoxes } from './boxes.ts';
import { withOpenFile } from './open-file.ts';
import { samplesOf, type Track, tableOf, tracksOf } from './tracks.ts';

const UNITS_PER_FRAME = 32;

/** Each frame of H.264 is a row of NAL units, each led by its length. Zeros or other bytes in their place do not add up. */
async function hasBrokenFrame(file: FileHandle, track: Track, fileSize: number): Promise<boolean> {
  const [description, samples] = [await tableOf(file, track, 'stsd'), await samplesOf(file, track)];
  const settings = description?.indexOf('avcC') ?? -1;
  if (!description || !samples || settings < 8 || description.readUInt32BE(4) !== 1) return false;
  const lengthBytes = ((description[settings + 8] ?? 0) & 3) + 1;

  const window = Buffer.allocUnsafe(MEGABYTE / 4);
  let [from, held] = [0, 0];
  for (const { start, end } of samples) {
    if (end > fileSize) return true;
    // Frames are stored in order. One that is not is passed over, so that the file is read only once.
    if (start < from || start === end) continue;
    let [at, filled] = [start, false];
    for (let units = 0; at + lengthBytes <= end && units < UNITS_PER_FRAME; units++) {
      if (at + lengthBytes > from + held)
        [from, held] = [at, (await file.read(window, 0, window.length, at)).bytesRead];
      const length = window.readUIntBE(at - from, lengthBytes);
      filled ||= length > 0;
      at += lengthBytes + length;
    }
    if (at > end || !filled) return true;
  }
  return false;
}

/** Whether an MP4's frames are not where its tables say. It decodes nothing, so damage within a frame is not found. */
export function isDamagedMp4(path: string): Promise<boolean> {
  return withOpenFile(path, 'r', async (file) => {
    const whole = await readBoxes(file);
    const picture = (await tracksOf(file, whole))?.find(({ kind }) => kind === 'vide');
    return picture !== undefined && hasBrokenFrame(file, picture, whole.end);
  });
}
