import {
  BUILT_IN_FONTS,
  type BuiltInFontName,
  fontAddress,
  fontFilesFor,
  isBuiltInFont,
} from '#contract/built-in-fonts.ts';
import type { Zone } from '#contract/schemas/layout.ts';
import type { Lettering } from '#contract/schemas/zone-parts.ts';
import { hasLettering } from '#domain/zones.ts';
import type { Scene, StageContext, ZoneHandle } from './context.ts';
import { refitAll } from './fitting.ts';

export const SYSTEM_FAMILIES = {
  sans: 'system-ui, Roboto, "Helvetica Neue", Arial, sans-serif',
  serif: 'Georgia, "Noto Serif", "Times New Roman", serif',
  mono: 'ui-monospace, Menlo, Consolas, monospace',
};

export interface LoadedFont {
  face: FontFace;
  file: Blob;
}

interface Registered {
  holders: number;
  /** Gives nothing if the file cannot be had or drawn. */
  loading?: Promise<LoadedFont | undefined>;
}

/** By the name of the family. They are registered on the document, because browsers ignore fonts in a shadow root. */
const registered = new Map<string, Registered>();

export interface HeldFont<From> {
  /** For `font-family`. */
  family: string;
  /** Whether it can be drawn now. After a failure, the next call tries again. */
  load(from: From): Promise<boolean>;
  release(): void;
}

const download = async (url: string): Promise<Blob> => (await fetch(url)).blob();

/** Keeps one file on the document, as a family of its own, until its last holder releases it. */
function holdFile(name: string, descriptors?: FontFaceDescriptors): HeldFont<() => Promise<Blob>> {
  const family = `font-${name}`;
  const font = registered.get(family) ?? { holders: 0 };
  registered.set(family, font);
  font.holders++;

  async function register(read: () => Promise<Blob>): Promise<LoadedFont> {
    const file = await read();
    const face = await new FontFace(family, await new Response(file).arrayBuffer(), descriptors).load();
    document.fonts.add(face);
    refitAll();
    return { face, file };
  }

  return {
    family,
    async load(read) {
      font.loading ??= register(read).catch(() => {
        font.loading = undefined;
        return undefined;
      });
      return (await font.loading) !== undefined;
    },
    release() {
      if (--font.holders > 0) return;
      registered.delete(family);
      void font.loading?.then((loaded) => loaded && document.fonts.delete(loaded.face));
    },
  };
}

/** An uploaded font, which loads from an address. */
export function holdFont(hash: string): HeldFont<string> {
  const { family, load, release } = holdFile(hash);
  return { family: `${family}, ${SYSTEM_FAMILIES.sans}`, load: (url) => load(() => download(url)), release };
}

type Wanted = Pick<StageContext, 'serverUrl' | 'fontFile'> & { text: string };

/** A built-in font, which loads only the files that a text needs. */
export function holdBuiltInFont(font: BuiltInFontName, italic?: boolean): HeldFont<Wanted> {
  const files = fontFilesFor(font, italic).map((name) => ({
    name,
    ...holdFile(name, { weight: '100 900', style: name.endsWith('italic') ? 'italic' : 'normal' }),
  }));
  return {
    family: [...files.map(({ family }) => family), SYSTEM_FAMILIES[BUILT_IN_FONTS[font].like]].join(', '),
    async load({ text, serverUrl = '', fontFile = (name) => download(fontAddress(serverUrl, name)) }) {
      const needed = fontFilesFor(font, italic, text);
      const loads = files
        .filter(({ name }) => needed.includes(name))
        .map(({ name, load }) => load(() => fontFile(name)));
      return (await Promise.all(loads)).every(Boolean);
    },
    release() {
      for (const file of files) file.release();
    },
  };
}

/** The fonts that are on the document. */
export async function loadedFonts(): Promise<LoadedFont[]> {
  const loaded = await Promise.all([...registered.values()].map(({ loading }) => loading));
  return loaded.flatMap((font) => font ?? []);
}

/** Undefined for one of the screen's own, and for an uploaded one that is gone. */
function holdZoneFont(box: HTMLElement, zone: Lettering, scene: Scene): HeldFont<void> | undefined {
  const { font, italic } = zone;
  if (!isBuiltInFont(font)) {
    const hash = scene.context.content.fonts?.find(({ id }) => id === font)?.hash;
    if (hash === undefined) return undefined;
    const held = holdFont(hash);
    return { ...held, load: () => held.load(scene.context.urlOf(hash)) };
  }

  const held = holdBuiltInFont(font, italic);
  // With the text of pages that are not shown yet.
  const typed = JSON.stringify(zone);
  const load = (): Promise<boolean> => held.load({ ...scene.context, text: typed + box.textContent });
  // A table's next page may be in another script.
  const changes = new MutationObserver(load);
  changes.observe(box, { subtree: true, childList: true, characterData: true });
  return {
    family: held.family,
    load,
    release() {
      changes.disconnect();
      held.release();
    },
  };
}

/** Mounts a zone, in its font if it has lettering. It is ready only once the font is, so no text is seen in another. */
export function withFont(box: HTMLElement, zone: Zone, scene: Scene, mount: () => ZoneHandle): ZoneHandle {
  if (!hasLettering(zone)) return mount();
  const held = holdZoneFont(box, zone, scene);
  box.style.fontFamily = held?.family ?? SYSTEM_FAMILIES[zone.font as 'sans'] ?? SYSTEM_FAMILIES.sans;
  if (zone.italic) box.style.fontStyle = 'italic';
  const handle = mount();
  if (!held) return handle;

  return {
    ...handle,
    // The second time for the text of a zone whose code comes on demand.
    ready: Promise.all([handle.ready, held.load()]).then(() => held.load()),
    update() {
      void held.load();
      handle.update?.();
    },
    stop() {
      held.release();
      handle.stop?.();
    },
  };
}
