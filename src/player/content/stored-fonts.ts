import { ofetch } from 'ofetch';
import { fontAddress, fontFilesFor, isBuiltInFont } from '#contract/built-in-fonts.ts';
import { MINUTE } from '#contract/constants.ts';
import type { Zone } from '#contract/schemas/layout.ts';
import { hasLettering } from '#domain/zones.ts';
import type { Store } from './store.ts';

/** The letters `wOF2`, with which such a file begins. Its length follows, at byte 8. */
const WOFF2 = 0x774f4632;

/** A zone whose text may change while the server is gone needs every script of its font. */
function filesOf(zone: Zone): string[] {
  if (!hasLettering(zone)) return [];
  const fonts = [zone.font, ...(zone.kind === 'menu' && zone.heading_font ? [zone.heading_font] : [])];
  const fixed = (zone.kind === 'text' || zone.kind === 'ticker') && !zone.text.includes('{');
  return fonts.flatMap((font) =>
    isBuiltInFont(font) ? fontFilesFor(font, zone.italic, fixed ? zone.text : undefined) : [],
  );
}

/** The files of built-in fonts that a screen has needed. They stay, as all of them together are under 2 MB. */
export class StoredFonts {
  constructor(
    private readonly store: Store,
    private readonly serverUrl: string,
  ) {}

  /** Throws unless all that these zones need is stored. */
  async keepFor(zones: Zone[]): Promise<void> {
    await Promise.all([...new Set(zones.flatMap(filesOf))].map((name) => this.file(name)));
  }

  async file(name: string): Promise<Blob> {
    const key = `font/${name}`;
    const stored = await this.store.get<Blob>(key);
    if (stored) return stored;
    const address = fontAddress(this.serverUrl, name);
    const bytes = await ofetch(address, { responseType: 'arrayBuffer', retry: false, timeout: MINUTE });
    const header = new DataView(bytes);
    // A network's login page answers at any address.
    if (bytes.byteLength < 12 || header.getUint32(0) !== WOFF2 || header.getUint32(8) !== bytes.byteLength)
      throw new Error(`${name} is not a font`);
    const file = new Blob([bytes]);
    await this.store.put(key, file);
    return file;
  }
}
