import { z } from 'zod';
import { ORIENTATIONS } from '../constants.ts';
import { LIMITS } from '../limits.ts';
import { WEATHER_LACKS } from '../weather.ts';
import { id, instant, language, name, text } from './basics.ts';
import { branding } from './brand.ts';
import { commandResult, order } from './command.ts';
import { screenCampaign, screenTakeover } from './overlay.ts';
import { edition, fileHash } from './publication.ts';
import { mediaTagRules, multiOutput, onOffTimer, rebootSchedule, volume } from './screen-settings.ts';

const pixels = z.int().min(0).max(100_000);

/** What a player may know of the machine that it runs on. Each is shown only for devices that report it. */
export const hardware = z
  .object({
    model: text,
    serial_number: text,
    os_version: text,
    app_version: text,
    cpu: text,
    ram: text,
    storage: text,
    boot_time: text,
    ip_address: text,
    ip_mode: text,
    mac_address: text,
    subnet_mask: text,
    gateway: text,
    dns: text,
    ntp: text,
    video_player: text,
    device_controller: text,
  })
  .partial();
export type Hardware = z.infer<typeof hardware>;

export const contentFault = z
  .enum(['storage_full', 'download_failed', 'unplayable', 'nothing_to_play'])
  .describe('Why the screen does not hold the last publication, a takeover or a campaign, or skips some of it.');

export const weatherLack = z.enum(WEATHER_LACKS).describe("Why the weather zones of the screen's layouts are empty.");

/** What a screen says about itself. Unknown fields are ignored, so that a newer player works with an older server. */
export const report = hardware.extend({
  position: z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) }).optional(),
  platform: name,
  width: pixels,
  height: pixels,
  timezone: name.optional(),
  muted: z.boolean().optional(),
  screen_on: z.boolean().optional(),
  sound_blocked: z.boolean().optional().describe('The browser plays videos only without their sound.'),
  content_fault: contentFault.optional(),
  no_weather: weatherLack.optional(),
  supportedFeatures: z.array(name).max(100).default([]),
});
export type Report = z.infer<typeof report>;

export const newPairing = z.object({
  code: z.string(),
  token: z.string(),
  branding: branding.optional().describe("On a brand's domain: that brand."),
});
export type NewPairing = z.infer<typeof newPairing>;

export const claim = z.object({ secret: z.string().nullable().describe('Null until someone registers the code.') });
export type Claim = z.infer<typeof claim>;

/** Everything that a screen needs in order to show what it should. */
export const manifest = z.object({
  name: z.string(),
  address: z.string().optional(),
  position: report.shape.position,
  fields: z
    .record(z.string(), z.string())
    .optional()
    .describe("All of the account's. One that the device lacks is empty."),
  language,
  licensed: z.boolean(),
  branding: branding.nullable(),
  timezone: z.string(),
  volume,
  on_off_timer: onOffTimer,
  timer_received_at: instant.describe('A timer with only `off` entries counts from then.'),
  reboot_schedule: rebootSchedule,
  orientation: z.enum(ORIENTATIONS),
  multi_output: multiOutput.nullable(),
  media_tag_rules: mediaTagRules.describe('Empty while they are switched off.'),
  publication: edition
    .extend({ digest: fileHash })
    .nullable()
    .describe('Null with no channel, or one never published.'),
  sources: z.record(z.string(), fileHash).describe("The digests of plugins' live data, by `{plugin}/{id}`."),
  takeovers: z.array(screenTakeover).optional().describe('Those that have not ended, the newest first.'),
  campaigns: z.array(screenCampaign).optional().describe('Those that run or are to come, by id.'),
});
export type Manifest = z.infer<typeof manifest>;

const runId = z.string().min(1).max(64);

const runReport = z
  .object({
    id: runId.describe('Random, made when the player starts, and never reused.'),
    previous: runId.optional().describe('The last run on this storage whose sync was answered.'),
    last_answer: z.int().min(0).optional().describe('The `time` of the last answer that this run got.'),
  })
  .describe('Lets the server notice two machines that share a secret.');
export type RunReport = z.infer<typeof runReport>;

export const syncRequest = report.extend({
  run: runReport.optional(),
  results: z.array(commandResult).max(LIMITS.commandsPerSync).default([]),
  retry: z
    .boolean()
    .optional()
    .describe('The last sync got no answer, so commands that have no result are handed out again.'),
  received: edition.optional().describe('The publication of which the screen holds every file.'),
  takeovers: z.array(id).max(100).optional().describe('Those that the screen holds whole.'),
});
export type SyncRequest = z.infer<typeof syncRequest>;

export const serverTime = z.object({ time: z.int().describe("The server's clock, in milliseconds since 1970.") });
export type ServerTime = z.infer<typeof serverTime>;

export const syncReply = manifest.extend({
  ...serverTime.shape,
  sync_in: z.int().optional().describe('Sync again after so many milliseconds. Only for a request with `run`.'),
  commands: z.array(order).describe('Each is handed out once, unless a sync is a `retry`.'),
});
export type SyncReply = z.infer<typeof syncReply>;

/** What a screen can upload. */
export type FileKind = 'screenshot' | 'log';

export const fromScreen = z.discriminatedUnion('type', [
  z.object({ type: z.literal('authenticate'), token: z.string().max(200) }),
  z.object({ type: z.literal('heartbeat') }),
]);
export type FromScreen = z.infer<typeof fromScreen>;

const published = z
  .object({ publication: manifest.shape.publication.unwrap(), sources: manifest.shape.sources })
  .describe(
    "After a publish: these fields of the screen's manifest. They hold if the publication is a later one of its channel.",
  );
export type Published = z.infer<typeof published>;

export const toScreen = z.discriminatedUnion('type', [
  z.object({ type: z.literal('changed'), published: published.optional() }),
  z.object({ type: z.literal('takeover'), takeover: screenTakeover }).describe('Shown at once. Sync a little later.'),
]);
export type ToScreen = z.infer<typeof toScreen>;
