import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { encode } from 'uqr';
import { BUILT_IN_FONTS, isBuiltInFont } from '#contract/built-in-fonts.ts';
import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import type { Playable, StoredFile } from '#contract/schemas/publication.ts';
import { slideAt } from '#domain/playback.ts';
import type { Screen } from '#player/screen.ts';
import type { Showing } from '#player/showing.ts';
import { coloursOf } from '#stage/takeover-designs.ts';

type Lettered = Extract<Zone, { size: number }>;
type Fetch = (file: StoredFile) => Promise<Buffer>;

const LONG_SIDE = 1280;
const FAMILIES = { sans: 'Helvetica, Arial, sans-serif', serif: 'Georgia, serif', mono: 'monospace' };
const ALONG = { start: 0, center: 0.5, end: 1 };
const CARD = { background: '#1d2350', color: '#ffffff' };
/** A line of a card, broken at a space if it has one. */
const CARD_LINE = /\S.{0,35}(?=\s|$)|\S{36}/gu;
const ANCHORS = { start: 'start', center: 'middle', end: 'end' };

function lettering(zone: Lettered, text: string): string {
  const { width, height, size, colour, font, bold } = zone;
  const { align, valign } = 'align' in zone ? zone : ({ align: 'start', valign: 'center' } as const);
  const lines = text.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`).split('\n');
  const x = 0.3 * size + (width - 0.6 * size) * ALONG[align];
  const top = (height - lines.length * 1.2 * size) * ALONG[valign];
  const rows = lines.map((line, index) => `<text x="${x}" y="${top + (1.2 * index + 0.95) * size}">${line}</text>`);
  return `<g font-family="${FAMILIES[isBuiltInFont(font) ? BUILT_IN_FONTS[font].like : typeof font === 'number' ? 'sans' : font]}" font-size="${size}" font-weight="${bold ? 700 : 400}" fill="${colour}"
    text-anchor="${ANCHORS[align]}">${rows.join('')}</g>`;
}

function qrCode(text: string): string {
  const { data, size } = encode(text, { ecc: 'M', border: 3 });
  const dark = data.flatMap((row, y) => row.map((filled, x) => (filled ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return `<svg viewBox="0 0 ${size} ${size}"><path d="M0 0h${size}v${size}H0z" fill="#fff"/><path d="${dark}"/></svg>`;
}

async function firstImage(
  zone: Extract<Zone, { fit: string }>,
  { publication, filter }: Showing,
  fetch: Fetch,
): Promise<string> {
  const root = { media_id: null, playlist_id: null, ...zone };
  const allows = (media: Playable): boolean => (media.kind === 'image' || media.kind === 'pdf') && filter.allows(media);
  const file = slideAt({ ...publication, layouts: [] }, root, { ...filter, allows }, 0)?.file;
  if (!file) return '';
  const fitted = sharp(await fetch(file)).resize(zone.width, zone.height, { fit: zone.fit, background: '#0000' });
  return `<image width="100%" height="100%" href="data:image/png;base64,${(await fitted.png().toBuffer()).toString('base64')}"/>`;
}

async function contentOf(zone: Zone, showing: Showing, fetch: Fetch): Promise<string> {
  if (zone.kind === 'media' || zone.kind === 'playlist') return firstImage(zone, showing, fetch);
  if (zone.kind === 'text') return lettering(zone, zone.text);
  if (zone.kind === 'ticker') return lettering(zone, zone.text.replaceAll('\n', ' • '));
  if (zone.kind === 'clock') return lettering(zone, '09:41');
  return zone.kind === 'qr' ? qrCode(zone.text) : '<rect width="100%" height="100%" fill="#2a2f39"/>';
}

async function layoutSvg(showing: Showing, fetch: Fetch): Promise<string> {
  const zones = showing.layout.zones.map(async (zone) => {
    const { x, y, width, height, background } = zone;
    return `<svg x="${x}" y="${y}" width="${width}" height="${height}">
      <rect width="100%" height="100%" fill="${background ?? 'none'}"/>${await contentOf(zone, showing, fetch)}</svg>`;
  });
  return (await Promise.all(zones)).join('');
}

async function jpegOf(
  { width, height, background }: Omit<Canvas, 'zones'>,
  inner: string,
  tall: boolean,
): Promise<Blob> {
  const [long, short] = [LONG_SIDE, (LONG_SIDE * 9) / 16];
  const size = tall ? `width="${short}" height="${long}"` : `width="${long}" height="${short}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">${inner}</svg>`;
  const jpeg = await sharp(Buffer.from(svg)).flatten({ background }).jpeg({ quality: 90 }).toBuffer();
  return new Blob([new Uint8Array(jpeg)]);
}

function cardOf(text: string, tall: boolean, { background, color } = CARD): Promise<Blob> {
  const page = { width: 1920, height: 1080, background };
  const box = { ...page, x: 0, y: 0, align: 'center', valign: 'center' } as const;
  const words = { kind: 'text', text, colour: color, font: 'sans', size: 76, bold: true } as const;
  return jpegOf(page, lettering({ ...box, ...words }, words.text), tall);
}

/**
 * Sketches what simulated screens show, with the first image of each zone. Screens that show the same share one
 * sketch, so a file is fetched once for the whole fleet.
 */
export function sketcher(): (screen: Screen, tall: boolean) => Promise<Blob> {
  const drawn = new Map<string, Promise<Blob>>();
  return ({ link, manifest, on, publications, takeover: { value: takeover }, showing: { value: showing } }, tall) => {
    if (!on.value) return cardOf('', tall, { ...CARD, background: '#000000' });
    if (takeover?.text)
      return cardOf(takeover.text.match(CARD_LINE)?.join('\n') ?? '', tall, coloursOf(takeover.design));
    if (!showing) return cardOf(manifest.value?.name ?? '', tall);
    const key = [
      publications.loaded.value?.digest,
      takeover?.id,
      showing.turn?.campaign_id,
      showing.layout.id,
      tall,
      JSON.stringify(manifest.value?.media_tag_rules),
    ].join();
    const fetch: Fetch = ({ hash }) => buffer(link.download(`/files/${hash}`, 0, new AbortController().signal));
    const picture = drawn.get(key) ?? layoutSvg(showing, fetch).then((inner) => jpegOf(showing.layout, inner, tall));
    drawn.set(key, picture);
    picture.catch(() => drawn.delete(key));
    return picture;
  };
}
