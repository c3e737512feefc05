import { crc32, deflateRawSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';

const [DEFLATED, NAME] = [8, 'padding.xml'];

/** A zip archive with a part added, so that it is `size` long. */
export function paddedTo(zip: Buffer, size: number) {
  const parts = unzipSync(zip);
  const padded = (bytes: number) => zipSync({ ...parts, [NAME]: new Uint8Array(bytes) }, { level: 0 });
  return Buffer.from(padded(size - padded(0).length).buffer);
}

/** A zip archive with a part of spaces added, so that all parts together unpack to `size`. */
export function unpackingTo(zip: Buffer, size: number) {
  const parts = unzipSync(zip);
  const padding = Buffer.alloc(size - Object.values(parts).reduce((sum, part) => sum + part.length, 0), ' ');
  // fflate takes ten times as long to deflate it. So it stores what zlib made, and both headers are put right.
  const packed = Buffer.from(zipSync({ ...parts, [NAME]: deflateRawSync(padding, { level: 1 }) }, { level: 0 }));
  const checksum = crc32(padding);
  for (const method of [packed.indexOf(NAME) - 22, packed.lastIndexOf(NAME) - 36]) {
    packed.writeUInt16LE(DEFLATED, method);
    packed.writeUInt32LE(checksum, method + 6);
    packed.writeUInt32LE(padding.length, method + 14);
  }
  return packed;
}
