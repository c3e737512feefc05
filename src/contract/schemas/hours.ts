import { z } from 'zod';
import { time } from './schedule.ts';

/** When something may play, by the device's own clock. What is left out sets no limit. */
export const hours = z.object({
  days: z.array(z.int().min(1).max(7)).min(1).max(7).optional().describe('On which its hours begin. 1 is Monday.'),
  start_time: time.optional(),
  end_time: time.optional().describe('HH:mm. One that is not after the start is on the next day.'),
});
export type Hours = z.infer<typeof hours>;

/** For a request with `hours`. */
export const bothTimesOrNeither = z.refine<Hours>(({ start_time, end_time }) => !start_time === !end_time, {
  path: ['end_time'],
  params: { text: 'validation.both_times' },
});
