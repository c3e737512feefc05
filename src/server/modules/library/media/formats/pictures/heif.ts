import decode from 'heic-decode';
import type { Pixels } from '#server/kernel/files/colour.ts';
import { openImage } from '#server/kernel/files/open-image.ts';
import { convertToSrgb, wideColoursOf } from './nclx.ts';

/** Of a file that is cut short, the decoder would draw the tiles that are left. */
function demandWhole(file: Buffer): void {
  for (let at = 0; at + 16 <= file.length; ) {
    const short = file.readUInt32BE(at);
    const size = short === 1 ? Number(file.readBigUInt64BE(at + 8)) : short;
    if (file.toString('latin1', at + 4, at + 8) === 'mdat' && at + size > file.length)
      throw new Error('The HEIF file is cut short.');
    if (size < 8) return;
    at += size;
  }
}

/** The main picture of a HEIC or AVIF file, turned and mirrored as the file says. Depth and gain maps are left out. */
export async function decodeHeif(file: Buffer): Promise<Pixels> {
  demandWhole(file);
  const { pagePrimary: page = 0, compression } = await openImage(file, { limitInputPixels: false }).metadata();
  const image = openImage(file, { page, ignoreIcc: true });
  const { icc } = await image.metadata();
  let pixels: Pixels | undefined;
  if (compression === 'av1') {
    const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    pixels = { width: info.width, height: info.height, data };
  } else pixels = await (await decode.all({ buffer: file }))[page]?.decode();
  if (!pixels) throw new Error('The HEIF file has no picture.');

  const colours = icc ? undefined : wideColoursOf(file);
  if (colours) convertToSrgb(pixels, colours);
  return { ...pixels, icc };
}
