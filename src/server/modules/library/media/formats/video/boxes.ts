import type { FileHandle } from 'node:fs/promises';

// An MP4 or MOV file is a tree of boxes, each led by its size and its type.

/** Far more than a video has in its headers, and few enough to read in a moment. */
const MOST_BOXES = 20_000;
const HOLDERS = ['moov', 'trak', 'mdia', 'minf', 'stbl'];

export interface Box {
  type: string;
  start: number;
  body: number;
  end: number;
  /** Those that it holds, if it is on the way to a track's tables. */
  boxes: Box[];
}

async function boxAt(file: FileHandle, start: number, limit: number): Promise<Box | undefined> {
  if (start >= limit) return undefined;
  const { buffer } = await file.read(Buffer.alloc(16), 0, 16, start);
  const short = buffer.readUInt32BE(0);
  // A size of 1 says that a longer one follows the type, and 0 that the box takes all the rest.
  const [body, size] =
    short === 1 ? [start + 16, Number(buffer.readBigUInt64BE(8))] : [start + 8, short || limit - start];
  const [type, end] = [buffer.toString('latin1', 4, 8), start + size];
  return body <= end && end <= limit ? { type, start, body, end, boxes: [] } : undefined;
}

/** Gives the whole file as a box. */
export async function readBoxes(file: FileHandle): Promise<Box> {
  const whole: Box = { type: '', start: 0, body: 0, end: (await file.stat()).size, boxes: [] };
  const holders = [whole];
  let count = 0;
  for (const { body, end, boxes } of holders)
    for (let box = await boxAt(file, body, end); box; box = await boxAt(file, box.end, end)) {
      if (count++ >= MOST_BOXES) return whole;
      boxes.push(box);
      if (HOLDERS.includes(box.type)) holders.push(box);
    }
  return whole;
}

/** The boxes at the end of a path of types. */
export function boxesAt(from: Box, ...path: string[]): Box[] {
  return path.reduce((found, type) => found.flatMap(({ boxes }) => boxes.filter((box) => box.type === type)), [from]);
}

export async function bodyOf(file: FileHandle, { body, end }: Box, mostBytes: number): Promise<Buffer> {
  const length = Math.min(end - body, mostBytes);
  return (await file.read(Buffer.alloc(length), 0, length, body)).buffer;
}
