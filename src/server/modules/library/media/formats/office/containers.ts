import { CFB } from '@e965/xlsx';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { MEGABYTE } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { unplayable } from '../format.ts';
import type { OfficeFormat } from './formats.ts';
import { withoutOutsideLinks } from './outside-links.ts';

export interface OfficeFile {
  format: OfficeFormat;
  /** What LibreOffice gets. */
  content: Uint8Array;
}

type Stream = { size: number; content?: ArrayLike<number> } | null;

/** `fEncrypted` in [MS-DOC] 2.5.2, and the `headerToken` of an encrypted file in [MS-PPT] 2.3.2. */
const WORD_ENCRYPTED = { at: 10, flag: 0x100 };
const POWERPOINT_ENCRYPTED = { at: 12, token: 0xf3d1c4df };
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument.';

/** The container of Office 97, in which later versions also put a file that has a password. */
function openCompound(content: Buffer): OfficeFile {
  const container: { FileIndex: NonNullable<Stream>[] } = CFB.read(content, { type: 'buffer' });
  // With the slash, an object that is embedded in the file is not taken for the file.
  const find = (name: string): Stream => CFB.find(container, `/${name}`);
  const head = (name: string): Buffer => Buffer.from(Array.prototype.slice.call(find(name)?.content ?? [], 0, 16));
  if (find('EncryptedPackage')) throw unplayable('uploads.office_locked');
  if (find('Workbook') ?? find('Book')) throw unplayable('uploads.spreadsheet');
  const format = find('WordDocument') ? 'doc' : find('PowerPoint Document') ? 'ppt' : undefined;
  if (!format) throw unplayable('uploads.unknown_type');
  if (container.FileIndex.some((stream) => stream.content && stream.content.length < stream.size))
    throw unplayable('uploads.damaged');
  const locked =
    format === 'doc'
      ? head('WordDocument').readUInt16LE(WORD_ENCRYPTED.at) & WORD_ENCRYPTED.flag
      : head('Current User').readUInt32LE(POWERPOINT_ENCRYPTED.at) === POWERPOINT_ENCRYPTED.token;
  if (locked) throw unplayable('uploads.office_locked');
  return { format, content };
}

function listZip(content: Buffer): { names: string[]; bytes: number } {
  const found = { names: [] as string[], bytes: 0 };
  try {
    unzipSync(content, {
      filter({ name, originalSize, size }) {
        found.names.push(name);
        found.bytes += Math.max(originalSize, size);
        return false;
      },
    });
  } catch (error) {
    // The list is at the end, so a file that is cut short has none. Each part still begins with its name.
    if (['[Content_Types].xml', '_rels/', OPEN_DOCUMENT].some((name) => content.includes(name))) throw error;
  }
  return found;
}

function textOfPart(content: Buffer, part: string): string {
  return strFromU8(unzipSync(content, { filter: ({ name }) => name === part })[part] ?? new Uint8Array());
}

function formatOfZip(content: Buffer, names: string[]): OfficeFormat {
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const type = has(/^mimetype$/) ? textOfPart(content, 'mimetype') : '';
  if (has(/^xl\//) || type.startsWith(`${OPEN_DOCUMENT}spreadsheet`)) throw unplayable('uploads.spreadsheet');
  if (has(/^ppt\//)) return 'pptx';
  if (has(/^word\//)) return 'docx';
  if (type.startsWith(`${OPEN_DOCUMENT}presentation`)) return 'odp';
  if (type.startsWith(`${OPEN_DOCUMENT}text`)) return 'odt';
  throw unplayable('uploads.other_type', { type: has(/\.iwa$/) ? 'Keynote/Pages' : 'ZIP' });
}

/** It is packed again without compression, so that no part can grow past the size that it declares. */
function openZip(content: Buffer): OfficeFile {
  const { names, bytes } = listZip(content);
  if (bytes > LIMITS.officeUnpackedBytes)
    throw unplayable('uploads.office_unpacks_too_large', { megabytes: LIMITS.officeUnpackedBytes / MEGABYTE });
  const format = formatOfZip(content, names);
  if (textOfPart(content, 'META-INF/manifest.xml').includes(':encryption-data'))
    throw unplayable('uploads.office_locked');
  const parts = unzipSync(content, { filter: ({ name }) => !name.endsWith('/') });
  return {
    format,
    content: zipSync(format === 'odp' || format === 'odt' ? withoutOutsideLinks(parts) : parts, { level: 0 }),
  };
}

/** LibreOffice would show what is left of one that is cut short. Raw data, after `\bin`, may hold any braces. */
function openRichText(content: Buffer): OfficeFile {
  const braces = content.toString('latin1').replace(/\\.|[^{}\\]+/gs, '');
  const open = braces.replaceAll('}', '').length - braces.replaceAll('{', '').length;
  if (open > 0 && !content.includes('\\bin')) throw unplayable('uploads.damaged');
  return { format: 'rtf', content };
}

/** Tells the format by the content. It throws a `Refusal` with the cause, or the reader's own error for a damaged file. */
export function openOfficeFile(content: Buffer): OfficeFile {
  if (content.toString('latin1', 0, 2) === 'PK') return openZip(content);
  return content.toString('latin1', 0, 5) === '{\\rtf' ? openRichText(content) : openCompound(content);
}
