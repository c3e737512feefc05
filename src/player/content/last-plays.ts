import type { Play } from '#contract/schemas/publication.ts';

/** `due` is when the play began by its playlist's clock, which is the same however late a screen joins it. */
export type TimedPlay = Play & { due?: number };

/** Remembers each zone's last play, so that one which a reload has cut in two stays one. */
export class LastPlays {
  readonly #byZone = new Map<number, TimedPlay>();

  /** The play to record: this one, or the one that it continues, which is then longer. */
  join(play: TimedPlay): TimedPlay {
    const last = this.#byZone.get(play.zone);
    const continues =
      last?.due !== undefined &&
      last.due === play.due &&
      last.media_id === play.media_id &&
      last.layout_id === play.layout_id;
    const joined = continues ? { ...last, duration: last.duration + play.duration } : play;
    this.#byZone.set(play.zone, joined);
    return joined;
  }
}
