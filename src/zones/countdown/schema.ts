import { z } from 'zod';
import { date } from '#contract/schemas/basics.ts';
import { time } from '#contract/schemas/schedule.ts';
import { aligned, box, lettering, words } from '#contract/schemas/zone-parts.ts';

export const schema = box.extend({
  kind: z.literal('countdown'),
  date: date.describe("When it ends, by each screen's own clock."),
  time: time.default('00:00'),
  precision: z.enum(['days', 'minutes', 'seconds']).default('seconds').describe('The smallest unit that it shows.'),
  title: words.default('').describe('A line above the digits.'),
  end_text: words.default('').describe('Takes the place of both, once it has ended.'),
  ...lettering,
  ...aligned,
});
