import { z } from 'zod';
import { CODE_LENGTH, ORIENTATIONS } from '../constants.ts';
import { LIMITS } from '../limits.ts';
import { id, instant, name, success, timezone } from './basics.ts';
import { deviceFieldValue } from './device-field.ts';
import { contentFault, hardware, weatherLack } from './screen.ts';
import { mediaTagRules, multiOutput, onOffTimer, rebootSchedule, volume } from './screen-settings.ts';
import { folderId, tagReferences } from './section.ts';

const deviceStatus = z.enum(['online', 'offline']);

export const device = z.object({
  id,
  unique_key: z.string().describe('The code that the device was registered with.'),
  embedid: z.string().describe('A stable public id.'),
  name: z.string(),
  status: deviceStatus,
  paired: z
    .boolean()
    .describe('False for a restored device whose screen could not come back, until one is paired with it.'),
  duplicated: z.boolean().describe('Several screens are running as this device, as after a disk image was copied.'),
  last_connected: instant.nullable(),
  registered_on: instant,
  folder: folderId,
  tags: z.array(id),
  channel: z.object({ id, name: z.string(), last_published: instant.nullable() }).nullable(),
  channel_received_at: instant.nullable(),
  license: z.object({ id, key: z.string(), valid_until: instant.nullable() }).nullable(),
  address: z.string().nullable(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  geo_override: z.boolean().describe('The position was set by hand or from the address.'),
  geo_local: z.boolean().describe('Use the position that the device reports, unless `geo_override`.'),
  timezone: z.string(),
  orientation: z.enum(ORIENTATIONS),
  volume,
  notes: z.string(),
  fields: z.record(z.string(), z.string()).describe("Its values of the account's own fields, by key."),
  media_tags_enabled: z.boolean(),
  media_tag_rules: mediaTagRules,
  on_off_timer: onOffTimer,
  timer_received_at: instant.nullable().describe('Null until the screen has got the on/off timer as it is saved.'),
  reboot_schedule: rebootSchedule,
  multi_output: multiOutput.nullable(),
  platform: z.string(),
  width: z.int(),
  height: z.int(),
  supportedFeatures: z.array(z.string()),
  screenshot: z.string().nullable().describe('A signed path on this server, which works for 30 minutes or more.'),
  screenshot_at: instant.nullable(),
  muted: z.boolean().nullable().describe('As the screen reports it.'),
  screen_on: z.boolean().nullable().describe('As the screen reports it.'),
  sound_blocked: z.boolean().describe("The screen's browser plays videos only without their sound."),
  content_fault: contentFault.nullable(),
  no_weather: weatherLack.optional(),
  ...hardware.shape,
});
export type Device = z.infer<typeof device>;

export const customerDevice = device
  .pick({
    id: true,
    unique_key: true,
    name: true,
    status: true,
    paired: true,
    last_connected: true,
    registered_on: true,
    channel: true,
    license: true,
    address: true,
    platform: true,
    content_fault: true,
  })
  .extend({
    customer: z.object({
      id,
      external_id: z.string().nullable(),
      company_name: z.string(),
      enterable: z.boolean().describe('Whether the caller may switch into it.'),
    }),
  });
export type CustomerDevice = z.infer<typeof customerDevice>;

export const pairingCode = z.string().trim().toUpperCase().length(CODE_LENGTH);

export const registerRequest = z.object({
  type: z.literal('codes'),
  codes: z.array(pairingCode).min(1).max(LIMITS.codesPerRequest),
  folder: folderId.optional(),
});
export const registerReply = success.extend({ resources: z.array(device) });

const degrees = (limit: number) =>
  z
    .number()
    .min(-limit)
    .max(limit)
    .transform((value) => Number(value.toFixed(4)));

/** All that can be changed about a device. A field that is left out stays as it is. */
export const deviceChange = z
  .object({
    name,
    folder: folderId,
    tags: tagReferences,
    channel: id.nullable(),
    license: id.nullable(),
    address: z.string().trim().max(LIMITS.addressLength).nullable(),
    latitude: degrees(90).nullable(),
    longitude: degrees(180).nullable(),
    geo_override: z.boolean(),
    geo_local: z.boolean(),
    timezone,
    orientation: z.enum(ORIENTATIONS),
    volume,
    notes: z.string().max(LIMITS.notesLength),
    fields: z
      .record(z.string(), deviceFieldValue.nullable())
      .describe('Only those that are named change. Null or an empty text removes a value.'),
    media_tags_enabled: z.boolean(),
    media_tag_rules: mediaTagRules,
    on_off_timer: onOffTimer,
    reboot_schedule: rebootSchedule,
    multi_output: multiOutput.nullable(),
  })
  .partial();
export type DeviceChange = z.infer<typeof deviceChange>;

export const deviceOptions = z.object({
  geocoding: z.boolean(),
  map_tiles: z.object({ url: z.string(), credit: z.string() }).nullable(),
});
export type DeviceOptions = z.infer<typeof deviceOptions>;

export const place = z.object({ address: z.string(), latitude: z.number(), longitude: z.number() });
export type Place = z.infer<typeof place>;
