import { withOpenFile } from './open-file.ts';

// An MPG is a row of packets, each led by 00 00 01, the number of its stream and its length. A recording may begin anywhere.

/** Twice the longest packet. */
const LOOKED_AT = 128 * 1024;
const START_CODE = Buffer.from([0, 0, 1]);
const [PROGRAM_END, FIRST_STREAM] = [0xb9, 0xbb];
const ENOUGH_PACKETS = 3;

function bytesAt(path: string, place: 'start' | 'end'): Promise<Buffer> {
  return withOpenFile(path, 'r', async (file) => {
    const position = place === 'start' ? 0 : Math.max(0, (await file.stat()).size - LOOKED_AT);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(LOOKED_AT), 0, LOOKED_AT, position);
    return buffer.subarray(0, bytesRead);
  });
}

/** Where each packet that begins in these bytes ends. */
function packetEnds(bytes: Buffer): number[] {
  const ends: number[] = [];
  for (let at = bytes.indexOf(START_CODE); at >= 0 && at + 6 <= bytes.length; at = bytes.indexOf(START_CODE, at + 3))
    if (bytes.readUInt8(at + 3) >= FIRST_STREAM) ends.push(at + 6 + bytes.readUInt16BE(at + 4));
  return ends;
}

/** For a file whose first bytes tell nothing. */
export async function isProgramStream(path: string): Promise<boolean> {
  const bytes = await bytesAt(path, 'start');
  return packetEnds(bytes).filter((end) => START_CODE.equals(bytes.subarray(end, end + 3))).length >= ENOUGH_PACKETS;
}

export async function endsWithWholePacket(path: string): Promise<boolean> {
  const bytes = await bytesAt(path, 'end');
  const closed = bytes.subarray(-4).equals(Buffer.from([...START_CODE, PROGRAM_END]));
  return packetEnds(bytes).includes(bytes.length - (closed ? 4 : 0));
}
