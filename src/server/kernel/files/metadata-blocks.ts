// Metadata that sharp does not report, or cannot remove without harm to the picture.

const PNG_METADATA = ['tEXt', 'zTXt', 'iTXt', 'eXIf', 'tIME'];
const GIF = { extension: 0x21, image: 0x2c, comment: 0xfe, application: 0xff, end: 0x3b };
/** JFIF, a colour profile and Adobe's note on colours; tables; and the frames that every browser decodes. */
const PLAIN_JPEG_SEGMENTS = [0xe0, 0xe2, 0xee, 0xc4, 0xdb, 0xdd, 0xc0, 0xc1, 0xc2];
const [JPEG_SCAN, JPEG_END] = [0xda, 0xd9];

type Span = [start: number, end: number];

function without(content: Buffer, spans: Span[]): Buffer | undefined {
  if (spans.length === 0) return undefined;
  const kept = spans.map(([, end], index) => content.subarray(end, spans[index + 1]?.[0]));
  return Buffer.concat([content.subarray(0, spans[0]?.[0]), ...kept]);
}

/** Metadata blocks that follow each other count as one. */
function add(spans: Span[], start: number, end: number): void {
  const last = spans.at(-1);
  if (last?.[1] === start) last[1] = end;
  else spans.push([start, end]);
}

/** Phones put a second picture, a video or their own notes after the end of the image. */
function withTrailer(spans: Span[], content: Buffer, end: number): Span[] {
  return end < content.length ? [...spans, [end, content.length]] : spans;
}

export function webpWithoutTrailer(content: Buffer): Buffer | undefined {
  return without(content, withTrailer([], content, 8 + content.readUInt32LE(4)));
}

/** It also loses the index of the pictures that followed it, and any notes between its scans. */
export function jpegWithoutTrailer(content: Buffer): Buffer | undefined {
  const spans: Span[] = [];
  for (let at = 2; at >= 0 && at + 2 <= content.length; at = content.indexOf(0xff, at)) {
    const marker = content[at + 1] as number;
    if (marker === JPEG_END) return without(content, withTrailer(spans, content, at + 2));
    // Within a scan, these have no length: a byte of data, padding, and the restart markers.
    if (marker < 0xc0 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8) || at + 4 > content.length) {
      at += 1;
      continue;
    }
    const end = at + 2 + content.readUInt16BE(at + 2);
    const isNote = marker >= 0xe0 && !PLAIN_JPEG_SEGMENTS.includes(marker);
    if (isNote || (marker === 0xe2 && content.toString('latin1', at + 4, at + 8) === 'MPF\0')) add(spans, at, end);
    at = end;
  }
  return without(content, spans);
}

export function pngWithoutMetadata(content: Buffer): Buffer | undefined {
  const spans: Span[] = [];
  for (let at = 8, end = 0; at + 12 <= content.length; at = end) {
    end = at + 12 + content.readUInt32BE(at);
    const type = content.toString('latin1', at + 4, at + 8);
    if (PNG_METADATA.includes(type)) add(spans, at, end);
    if (type === 'IEND') return without(content, withTrailer(spans, content, end));
  }
  return without(content, spans);
}

export function gifWithoutMetadata(content: Buffer): Buffer | undefined {
  const paletteBytes = (flags = 0): number => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);
  const spans: Span[] = [];
  let at = 13 + paletteBytes(content[10]);
  while (content[at] === GIF.extension || content[at] === GIF.image) {
    const start = at;
    const label = content[at] === GIF.extension ? content[at + 1] : undefined;
    at += label === undefined ? 11 + paletteBytes(content[at + 9]) : 2;
    while (content[at]) at += 1 + (content[at] as number);
    at += 1;
    const loops =
      label === GIF.application && /^(NETSCAPE|ANIMEXTS)/.test(content.toString('latin1', start + 3, start + 11));
    if (label === GIF.comment || (label === GIF.application && !loops)) add(spans, start, at);
  }
  return without(content, content[at] === GIF.end ? withTrailer(spans, content, at + 1) : spans);
}

/** Drawing programs name the author and themselves in one `metadata` element. */
export function svgWithoutMetadata(content: Buffer): Buffer | undefined {
  const closing = '</metadata>';
  const end = content.indexOf(closing);
  const start = end < 0 ? -1 : content.lastIndexOf('<metadata', end);
  return without(content, start < 0 ? [] : [[start, end + closing.length]]);
}

/** Whether it has no comment and no maker's notes, and is coded in a way that browsers know. */
export function isPlainJpeg(content: Buffer): boolean {
  for (let at = 2; at + 4 <= content.length; at += 2 + content.readUInt16BE(at + 2)) {
    const marker = content[at + 1] as number;
    if (!PLAIN_JPEG_SEGMENTS.includes(marker)) return marker === JPEG_SCAN;
  }
  return false;
}
