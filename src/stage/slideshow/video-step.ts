import { SECOND } from '#contract/constants.ts';

/** In seconds. A nudge begins at `nudge` and ends at `settled`, so that the rate is mostly left alone. */
const CLOSELY = { settled: 0.006, nudge: 0.02, seek: 0.4 };
const LOOSELY = { settled: Infinity, nudge: Infinity, seek: 2 };

/** WebKit may stall on a seek, a loop or a change of rate, so there a video is left alone unless it is far off. */
export function seeksWell(): boolean {
  return !globalThis.navigator?.vendor?.startsWith('Apple');
}

export function offBy(): typeof CLOSELY {
  return seeksWell() ? CLOSELY : LOOSELY;
}

/** The most by which the rate differs from 1. More would be seen and heard. */
const MOST_NUDGE = 0.1;
const SEEK_AGAIN = SECOND;

type Clip = Pick<HTMLVideoElement, 'currentTime' | 'duration' | 'loop' | 'playbackRate' | 'seeking' | 'paused'>;

/** Where a video is this many milliseconds after its start, in seconds. */
function positionIn({ duration, loop }: Clip, offset: number): number {
  const seconds = Math.max(0, offset) / SECOND;
  return loop && Number.isFinite(duration) ? seconds % duration : Math.min(seconds, duration);
}

function behindBy(clip: Clip, offset: number): number {
  const behind = positionIn(clip, offset) - clip.currentTime;
  return clip.loop && Number.isFinite(clip.duration)
    ? behind - clip.duration * Math.round(behind / clip.duration)
    : behind;
}

/** At the start of a slide, for a video that stands elsewhere. */
export function joinAt(clip: Clip, offset: number): void {
  if (Math.abs(behindBy(clip, offset)) > offBy().seek) clip.currentTime = positionIn(clip, offset);
}

/** Gives a function to call a few times a second. It seeks when the video is far off, and nudges its rate when near. */
export function keepInStep(clip: Clip, offset: () => number): () => void {
  let [soughtAt, seeks, lead] = [-Infinity, 0, 0];
  return () => {
    if (clip.seeking || clip.paused) return;
    const behind = behindBy(clip, offset());
    const far = Math.abs(behind) > offBy().seek;
    const sinceSeek = performance.now() - soughtAt;
    if (!far && sinceSeek > 10 * SECOND) seeks = 0;

    // A device that cannot keep up seeks ever more seldom.
    if (far && sinceSeek > SEEK_AGAIN * 2 ** seeks) {
      // What the last seek fell short by is how long one takes here.
      lead = seeks > 0 ? Math.min(Math.max(lead + behind, 0), 2) : 0;
      [soughtAt, seeks] = [performance.now(), seeks + 1];
      clip.currentTime = positionIn(clip, offset() + lead * SECOND);
      return;
    }
    const nudges = Math.abs(behind) > offBy()[clip.playbackRate === 1 ? 'nudge' : 'settled'];
    const nudge = Math.sign(behind) * Math.min(Math.ceil(Math.abs(behind) * 100) / 50, MOST_NUDGE);
    const rate = nudges ? 1 + nudge : 1;
    if (rate !== clip.playbackRate) clip.playbackRate = rate;
  };
}
