import { DAY, HOUR, MINUTE } from '#contract/constants.ts';

export const AD_TIMING = {
  /** How long an ad may wait to be played, where it does not say and whatever it says. */
  life: { usual: 10 * MINUTE, longest: HOUR },
  /** How long a creative's address is taken to mean the same file. */
  creativeFresh: 6 * HOUR,
  /** How late a screen's report may be. */
  kept: 7 * DAY,
} as const;

/** The id of an ad unit. It becomes a segment of a path. */
export const UNIT = /^\w[\w.:-]*$/;
