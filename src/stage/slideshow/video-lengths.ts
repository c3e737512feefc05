import { SECOND } from '#contract/constants.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import { withTimeout } from '../elements.ts';

const MEASURE_WITHIN = 5 * SECOND;
/** In seconds. Programs differ a little on the length of one file. */
const TOLERANCE = 1;

/** By hash, in seconds: the lengths that the content lacks or has wrong. */
const lengths = new Map<string, number>();
let queue: Promise<unknown> = Promise.resolve();

export function lengthOf({ files }: Playable): number | undefined {
  return lengths.get(files[0]?.hash ?? '');
}

/** Takes a loaded video's word for its length. */
export function noteLength(media: Playable, { duration }: HTMLVideoElement): void {
  const known = lengthOf(media) ?? media.duration ?? -Infinity;
  if (duration > 0 && duration < Infinity && Math.abs(duration - known) > TOLERANCE)
    lengths.set(media.files[0]?.hash ?? '', duration);
}

async function measure(media: Playable, src: string): Promise<void> {
  if (lengthOf(media)) return;
  const clip = Object.assign(document.createElement('video'), { preload: 'metadata', muted: true, src });
  const known = new Promise((resolve) => {
    clip.onerror = resolve;
    clip.ondurationchange = () => {
      // A recording may not state its length, which a browser then finds by going to its end.
      if (clip.duration === Infinity) clip.currentTime = Number.MAX_SAFE_INTEGER;
      else resolve(undefined);
    };
  });
  await withTimeout(known, MEASURE_WITHIN, undefined);
  noteLength(media, clip);
  clip.onerror = clip.ondurationchange = null;
  clip.removeAttribute('src');
  clip.load();
}

/** Finds the lengths of the videos that have none, one at a time. Undefined if there are none such. */
export function measureVideos(media: Playable[], urlOf: (hash: string) => string): Promise<unknown> | undefined {
  const unknown = media.filter((one) => one.kind === 'video' && !one.duration && !lengthOf(one));
  for (const one of unknown)
    for (const { hash } of one.files) queue = queue.then(() => measure(one, urlOf(hash))).catch(() => {});
  return unknown.length > 0 ? queue : undefined;
}
