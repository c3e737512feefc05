import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { id } from './basics.ts';

export const volume = z.int().min(0).max(100);

const mediaTagRule = z.object({
  type: z.enum(['onlyshow', 'dontshow']).default('onlyshow'),
  connector: z.enum(['all', 'any']).default('all'),
  tags: z.array(id).min(1).max(LIMITS.tagsPerItem),
});
export type MediaTagRule = z.infer<typeof mediaTagRule>;
export const mediaTagRules = z.array(mediaTagRule).max(LIMITS.rulesPerDevice);

/** A wall-clock time in the device's own time zone, on days from 1 (Monday) to 7. */
const weekly = z.object({
  hour: z.int().min(0).max(23),
  minute: z.int().min(0).max(59),
  days: z.array(z.int().min(1).max(7)).min(1).max(7),
});

export const onOffTimer = z.array(weekly.extend({ type: z.enum(['on', 'off']) })).max(LIMITS.rulesPerDevice);
export const rebootSchedule = z
  .array(weekly.extend({ type: z.literal('reboot').default('reboot') }))
  .max(LIMITS.rulesPerDevice);
export type Timer = z.infer<typeof onOffTimer>[number] | z.infer<typeof rebootSchedule>[number];

const pixels = z.int().min(0).max(100_000);

/** This device's part of a wall of screens, in pixels of the whole picture. */
export const multiOutput = z.object({
  width: pixels.min(1),
  height: pixels.min(1),
  offset_x: pixels,
  offset_y: pixels,
  bezel_x: pixels.default(0),
  bezel_y: pixels.default(0),
});
export type MultiOutput = z.infer<typeof multiOutput>;
