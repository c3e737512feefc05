import { readFile, writeFile } from 'node:fs/promises';
import { fileTypeFromFile } from 'file-type';
import type { FitEnum } from 'sharp';
import { withoutMetadata } from './metadata.ts';
import { openImage } from './open-image.ts';

// Each of these gives undefined for a file that it cannot read.

const unreadable = (): undefined => undefined;

/** The usual extension of a file's type, told by its content. */
export async function extensionOf(path: string): Promise<string | undefined> {
  return (await fileTypeFromFile(path).catch(unreadable))?.ext;
}

/** By its header alone. */
export async function pixelsOf(path: string): Promise<number | undefined> {
  const found = await openImage(path, { limitInputPixels: false }).metadata().catch(unreadable);
  return found && found.width * found.height;
}

/** Gives the path of a copy without metadata, unless the picture has none. */
export async function stripFile(path: string): Promise<string | undefined> {
  const content = await withoutMetadata(await readFile(path)).catch(unreadable);
  if (!content) return undefined;
  await writeFile(`${path}.clean`, content);
  return `${path}.clean`;
}

export interface Logo {
  format: string;
  /** Without its metadata. */
  content: Buffer;
  /** For mail programs, most of which draw no SVG and fetch no image. */
  png: Buffer;
}

export async function readLogo(content: Buffer): Promise<Logo | undefined> {
  try {
    const clean = (await withoutMetadata(content)) ?? content;
    const png = await openImage(clean).resize(800, 80, { fit: 'inside' }).png().toBuffer();
    return { format: (await openImage(clean).metadata()).format, content: clean, png };
  } catch {
    return undefined;
  }
}

interface Resizing {
  width?: number;
  height?: number;
  fit: keyof FitEnum;
  withoutEnlargement: boolean;
  quality?: number;
}

/** Of a JPEG, PNG or WebP. Drawing it anew proves that it is whole, and drops whatever else the file held. */
export async function asJpeg(source: string | Buffer, { quality, ...size }: Resizing): Promise<Buffer | undefined> {
  try {
    const image = openImage(source);
    if (!['jpeg', 'png', 'webp'].includes((await image.metadata()).format)) return undefined;
    return await image.resize(size).jpeg({ quality }).toBuffer();
  } catch {
    return undefined;
  }
}
