import { type FileHandle, open } from 'node:fs/promises';

// An MP4 or MOV file is a tree of boxes, each led by its size and its type. A player skips one of the type `free`.

const HOLDERS = ['moov', 'trak'];
/** Where phones and cameras note the place, the time and the device. */
const METADATA = ['udta', 'meta'];
/** Far more than a video has at these levels, and few enough to read in a moment. */
const MOST_BOXES = 20_000;
const ZEROS = Buffer.alloc(64 * 1024);

interface Box {
  type: string;
  start: number;
  body: number;
  end: number;
}

async function boxAt(file: FileHandle, start: number, limit: number): Promise<Box | undefined> {
  const { buffer } = await file.read(Buffer.alloc(16), 0, 16, start);
  const short = buffer.readUInt32BE(0);
  // A size of 1 says that a longer one follows the type, and 0 that the box takes all the rest.
  const [body, size] =
    short === 1 ? [start + 16, Number(buffer.readBigUInt64BE(8))] : [start + 8, short || limit - start];
  const end = start + size;
  return body <= end && end <= limit ? { type: buffer.toString('latin1', 4, 8), start, body, end } : undefined;
}

async function blank(file: FileHandle, { start, body, end }: Box): Promise<void> {
  await file.write('free', start + 4);
  for (let at = body; at < end; at += ZEROS.length) await file.write(ZEROS, 0, Math.min(ZEROS.length, end - at), at);
}

/** Overwrites it in place, so that nothing moves and no picture or sound is touched. */
export async function blankVideoMetadata(path: string): Promise<void> {
  const file = await open(path, 'r+');
  try {
    const spans = [{ body: 0, end: (await file.stat()).size }];
    let boxes = 0;
    for (const { body, end } of spans) {
      for (let box = await boxAt(file, body, end); box && boxes++ < MOST_BOXES; box = await boxAt(file, box.end, end)) {
        if (HOLDERS.includes(box.type)) spans.push(box);
        if (METADATA.includes(box.type)) await blank(file, box);
      }
      if (boxes >= MOST_BOXES) return;
    }
  } finally {
    await file.close();
  }
}
