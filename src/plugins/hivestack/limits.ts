import { DAY, HOUR, MINUTE } from '#contract/constants.ts';

export const AD_LIMITS = {
  units: 5000,
  vastBytes: 256 * 1024,
  vastTags: 5000,
  wrappers: 5,
  /** Of each kind, in one VAST document. */
  trackers: 30,
  addressLength: 8000,
  seconds: { min: 1, max: 300 },
  creativeBytes: 50 * 1024 ** 2,
  creativePixels: 4096 * 4096,
  creativeBytesPerAccount: 2 * 1024 ** 3,
  /** In seconds. */
  gap: 3600,
} as const;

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
