import { z } from 'zod';
import { id, instant, timezone } from './basics.ts';
import { filed, filedFields } from './filed.ts';
import { newOverrides, newSchedules, rules } from './schedule.ts';

const mediaList = z.array(z.object({ id, name: z.string() }));

export const channel = filed.extend({
  ...rules.shape,
  layout_name: z.string().nullable().describe('Null also for a layout that has been deleted.'),
  user_id: id.nullable(),
  user_name: z.string().nullable(),
  device_ids: z.array(id),
  received: z.int().describe('How many of those devices hold the last publication.'),
  last_published: instant.nullable(),
  draft: z.boolean().describe('It, or something that it uses, has changed since.'),
  waiting_for: mediaList.describe('The last publish goes out when these have been converted.'),
  joining_device_ids: z.array(id).describe('The devices that `show` moves to it when it next goes out.'),
  left_out: mediaList.describe('The last publish did not get the upload of these: it failed, or the item was deleted.'),
  called_off: z.boolean().describe('That would have left a zone empty, so the publish did not go out.'),
});
export type Channel = z.infer<typeof channel>;

export const channelChange = filedFields
  .extend({
    layout_id: id.nullable(),
    schedules: newSchedules,
    overrides: newOverrides,
    device_ids: z.array(id).describe('All its devices. Unlike the rest, this applies at once. Needs `edit_devices`.'),
  })
  .partial();
export type ChannelChange = z.infer<typeof channelChange>;

const moment = z.union([z.iso.datetime({ offset: true }), z.iso.date()]);
export const timelineQuery = z.object({ from: moment, to: moment, timezone: timezone.default('UTC') });

export const span = z.object({
  start: instant,
  end: instant,
  layout_id: id.nullable(),
  screen: z.enum(['on', 'off']),
  source: z.enum(['default', 'schedule', 'override']),
  source_id: id.nullable().describe('Of the schedule or override.'),
});
