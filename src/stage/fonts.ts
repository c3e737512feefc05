import type { Zone } from '#contract/schemas/layout.ts';
import { hasLettering } from '#domain/zones.ts';
import type { Scene, ZoneHandle } from './context.ts';
import { refitAll } from './fitting.ts';

const FAMILIES = {
  sans: 'system-ui, Roboto, "Helvetica Neue", Arial, sans-serif',
  serif: 'Georgia, "Noto Serif", "Times New Roman", serif',
  mono: 'ui-monospace, Menlo, Consolas, monospace',
};

interface Registered {
  holders: number;
  /** Gives nothing if the file cannot be had or drawn. */
  loading?: Promise<{ face: FontFace; file: Blob } | undefined>;
}

/** By the hash of the file. They are registered on the document, because browsers ignore fonts in a shadow root. */
const registered = new Map<string, Registered>();

const nameOf = (hash: string): string => `font-${hash}`;

export interface HeldFont {
  /** For `font-family`. */
  family: string;
  /** Whether it can be drawn now. After a failure, the next call tries again. */
  load(url: string): Promise<boolean>;
  release(): void;
}

async function register(hash: string, url: string): NonNullable<Registered['loading']> {
  const file = await (await fetch(url)).blob();
  const face = await new FontFace(nameOf(hash), await new Response(file).arrayBuffer()).load();
  document.fonts.add(face);
  refitAll();
  return { face, file };
}

/** Keeps an uploaded font on the document until its last holder releases it. */
export function holdFont(hash: string): HeldFont {
  const font = registered.get(hash) ?? { holders: 0 };
  registered.set(hash, font);
  font.holders++;
  return {
    family: `${nameOf(hash)}, ${FAMILIES.sans}`,
    async load(url) {
      font.loading ??= register(hash, url).catch(() => {
        font.loading = undefined;
        return undefined;
      });
      return (await font.loading) !== undefined;
    },
    release() {
      if (--font.holders > 0) return;
      registered.delete(hash);
      void font.loading?.then((loaded) => loaded && document.fonts.delete(loaded.face));
    },
  };
}

/** The file of each font that is on the document, by the name of its family. */
export async function fontFiles(): Promise<[string, Blob][]> {
  const loaded = await Promise.all([...registered.values()].map(({ loading }) => loading));
  return loaded.flatMap((font): [string, Blob][] => (font ? [[font.face.family, font.file]] : []));
}

/** Sets a zone with lettering in its font. It is ready only once the font is, so no text is seen in another. */
export function withFont(box: HTMLElement, zone: Zone, scene: Scene, handle: ZoneHandle): ZoneHandle {
  if (!hasLettering(zone)) return handle;
  const hash = scene.context.content.fonts?.find(({ id }) => id === zone.font)?.hash;
  const held = hash === undefined ? undefined : holdFont(hash);
  box.style.fontFamily = held?.family ?? FAMILIES[typeof zone.font === 'number' ? 'sans' : zone.font];
  if (!held) return handle;

  const load = (): Promise<boolean> => held.load(scene.context.urlOf(hash as string));
  return {
    ...handle,
    ready: Promise.all([handle.ready, load()]),
    update() {
      void load();
      handle.update?.();
    },
    stop() {
      held.release();
      handle.stop?.();
    },
  };
}
