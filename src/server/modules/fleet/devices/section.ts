import { type Device, device } from '#contract/schemas/device.ts';
import type { Report } from '#contract/schemas/screen.ts';
import { hardware } from '#contract/schemas/screen.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import type { Section } from '#server/kernel/sections/section.ts';
import { tagsOf } from '#server/kernel/tags/tags.ts';
import { commandOperations } from '../commands/sending.ts';
import { filterableFields } from '../device-fields/filtering.ts';
import { valuesByDevice } from '../device-fields/values.ts';
import { runsOf } from '../screens/copies.ts';
import { isDuplicated } from '../screens/runs.ts';
import { screenshotFields } from '../screens/screenshots.ts';
import { deviceFields } from './fields.ts';
import { deviceOperations } from './operations.ts';
import { deviceSheet } from './sheet.ts';
import { onRestore, onTrash } from './trash.ts';

/** Not those that only serve sorting and searching. */
const SHOWN = [
  ...(['id', 'name', 'folder_id', 'created_at', 'deleted_at', 'unique_key', 'embedid', 'secret_hash'] as const),
  ...(['online', 'last_connected', 'runs', 'report', 'channel_id', 'channel_received_at', 'notes'] as const),
  ...(['address', 'latitude', 'longitude', 'geo_override', 'geo_local', 'timezone', 'orientation', 'volume'] as const),
  ...(['media_tags_enabled', 'media_tag_rules', 'on_off_timer', 'timer_received_at', 'reboot_schedule'] as const),
  'multi_output',
] as const;

async function load(context: Context, ids: number[]): Promise<Device[]> {
  const tags = await tagsOf(context, 'devices', ids);
  const fieldsOf = await valuesByDevice(context, context.actor.account.id, ids, 'left out');
  // The ids are known to be visible. A device's channel is named even if it lies in a folder that is not.
  const rows = await wholeAccount(context)
    .db.selectFrom('devices')
    .leftJoin('licenses', 'licenses.device_id', 'devices.id')
    .leftJoin('channels', (join) =>
      join.onRef('channels.id', '=', 'devices.channel_id').on('channels.deleted_at', 'is', null),
    )
    .leftJoin('pairings', 'pairings.device_id', 'devices.id')
    .leftJoin('device_files as shot', (join) =>
      join.onRef('shot.device_id', '=', 'devices.id').on('shot.kind', '=', 'screenshot'),
    )
    .select(SHOWN.map((column) => `devices.${column}` as const))
    .select('shot.stored_at as screenshot_at')
    .select(['licenses.id as license_id', 'licenses.key', 'licenses.valid_until', 'pairings.id as pairing_id'])
    .select(['channels.name as channel_name', 'channels.last_published'])
    .where('devices.id', 'in', ids)
    .execute();

  return rows
    .filter((row) => row.deleted_at === null)
    .map((row) => {
      const {
        position,
        timezone: _,
        muted,
        screen_on,
        sound_blocked,
        content_fault,
        ...report
      } = JSON.parse(row.report) as Report;
      const { latitude, longitude } = (row.geo_local && !row.geo_override && position) || row;
      return {
        muted: muted ?? null,
        screen_on: screen_on ?? null,
        sound_blocked: sound_blocked ?? false,
        content_fault: content_fault ?? null,
        id: row.id,
        unique_key: row.unique_key,
        embedid: row.embedid,
        name: row.name,
        status: row.online ? 'online' : 'offline',
        paired: row.secret_hash !== null || row.pairing_id !== null,
        duplicated: isDuplicated(runsOf(row), context.now()),
        last_connected: isoInstant(row.last_connected),
        registered_on: isoInstant(row.created_at),
        folder: row.folder_id,
        tags: tags.get(row.id) ?? [],
        channel:
          row.channel_id && row.channel_name !== null
            ? { id: row.channel_id, name: row.channel_name, last_published: isoInstant(row.last_published) }
            : null,
        channel_received_at: isoInstant(row.channel_received_at),
        license:
          row.license_id && row.key
            ? { id: row.license_id, key: row.key, valid_until: isoInstant(row.valid_until) }
            : null,
        address: row.address,
        latitude,
        longitude,
        geo_override: row.geo_override === 1,
        geo_local: row.geo_local === 1,
        timezone: row.timezone,
        orientation: row.orientation,
        volume: row.volume,
        notes: row.notes,
        fields: fieldsOf(row.id),
        media_tags_enabled: row.media_tags_enabled === 1,
        media_tag_rules: JSON.parse(row.media_tag_rules),
        on_off_timer: JSON.parse(row.on_off_timer),
        timer_received_at: row.timer_received_at === null ? null : isoInstant(row.timer_received_at || row.created_at),
        reboot_schedule: JSON.parse(row.reboot_schedule),
        multi_output: JSON.parse(row.multi_output ?? 'null'),
        // Last, since V8 is many times slower to add the fields that follow a spread.
        ...screenshotFields(context, row.id, row.screenshot_at),
        ...report,
      };
    });
}

/** What screens report of themselves. */
const REPORTED = [
  ...['status', 'duplicated', 'platform', 'width', 'height', 'supportedFeatures'],
  ...['muted', 'screen_on', 'sound_blocked', 'content_fault', 'no_weather'],
  ...['last_connected', 'channel_received_at', 'timer_received_at', 'screenshot', 'screenshot_at'],
  ...Object.keys(hardware.shape),
];

export const devicesSection: Section<Device> = {
  name: 'devices',
  view: 'view_devices',
  schema: device,
  untracked: REPORTED,
  filing: {
    edit: 'edit_devices',
    delete: 'delete_devices',
    onTrash,
    onRestore,
  },
  sheet: deviceSheet,
  fields: deviceFields,
  ownFields: filterableFields,
  load,
  operations: { ...deviceOperations, ...commandOperations },
};
