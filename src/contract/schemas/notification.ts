import { z } from 'zod';
import { id, instant } from './basics.ts';

const notification = z.object({
  id,
  title: z.string(),
  body: z.string(),
  occured_at: instant,
  type: z.enum(['success', 'warning', 'error', 'other']),
  read: z.boolean(),
  link: z.string().describe('A path in the console.'),
});
export type Notification = z.infer<typeof notification>;

export const notifications = z.object({ resources: z.array(notification).describe('The newest first.') });
export type Notifications = z.infer<typeof notifications>;
