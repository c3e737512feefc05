import type { Updateable } from 'kysely';
import type { Permission } from '#contract/permissions.ts';
import type { DeviceChange } from '#contract/schemas/device.ts';
import { fold, sortKey } from '#domain/folding.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { flag, named } from '#server/kernel/database/values.ts';
import { demandFolder } from '#server/kernel/folders/folders.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { changeTags, resolveTags } from '#server/kernel/tags/tags.ts';
import { moveLicense, releaseLicenses } from '#server/modules/tenancy/index.ts';
import { changeValues } from '../device-fields/values.ts';
import { copyChannelOrder } from './channel-order.ts';

/** Everyone who sees the list may set the on/off timer. All else is editing. */
export function permissionsFor(change: DeviceChange): Permission[] {
  return Object.keys(change).map((field) => (field === 'on_off_timer' ? 'view_devices' : 'edit_devices'));
}

type Columns = Updateable<Tables['devices']>;

/** The columns for a name, a place and a time zone, with none that is undefined. */
export function ownColumnsFor({ name, address, latitude, longitude, timezone }: DeviceChange): Columns {
  const columns: Columns = name ? named(name) : {};
  if (address !== undefined) {
    columns.address = address || null;
    columns.address_fold = address ? fold(address) : null;
    columns.address_sort = sortKey(address ?? '');
  }
  if (latitude !== undefined) columns.latitude = latitude;
  if (longitude !== undefined) columns.longitude = longitude;
  if (latitude !== undefined || longitude !== undefined)
    columns.geo_override = flag((latitude ?? longitude ?? null) !== null);
  if (timezone !== undefined) columns.timezone = timezone;
  return columns;
}

/** The columns that a change sets. Kysely leaves out those that are undefined. */
function columnsFor(change: DeviceChange): Columns {
  const { folder, channel, orientation, volume, notes } = change;
  const asFlag = (value: boolean | undefined): 0 | 1 | undefined => (value === undefined ? value : flag(value));
  const own = ownColumnsFor(change);
  return {
    ...own,
    folder_id: folder,
    channel_id: channel,
    geo_override: asFlag(change.geo_override) ?? own.geo_override,
    geo_local: asFlag(change.geo_local),
    orientation,
    volume,
    notes,
    media_tags_enabled: asFlag(change.media_tags_enabled),
    media_tag_rules: JSON.stringify(change.media_tag_rules),
    on_off_timer: JSON.stringify(change.on_off_timer),
    timer_received_at: change.on_off_timer && null,
    reboot_schedule: JSON.stringify(change.reboot_schedule),
    multi_output: change.multi_output && JSON.stringify(change.multi_output),
  };
}

/** Refuses a change that would leave a device with one coordinate and not the other. */
async function demandWholePosition({ db }: Context, ids: number[], change: DeviceChange): Promise<void> {
  const stored = await db.selectFrom('devices').select(['latitude', 'longitude']).where('id', 'in', ids).execute();
  for (const device of stored) {
    const { latitude = device.latitude, longitude = device.longitude } = change;
    if ((latitude === null) !== (longitude === null))
      throw invalid(latitude === null ? 'latitude' : 'longitude', 'validation.both_coordinates');
  }
}

/** The one way in which devices are edited. It changes a batch alike, in a transaction whose caller emits the event. */
export async function changeDevices(context: Context, ids: number[], change: DeviceChange): Promise<void> {
  const { folder, channel, tags, license, latitude, longitude, media_tag_rules: rules } = change;
  const devices = context.db.updateTable('devices').where('id', 'in', ids);

  if (latitude !== undefined || longitude !== undefined) await demandWholePosition(context, ids, change);
  if (folder !== undefined) await demandFolder(context, 'devices', folder);
  if (rules)
    await resolveTags(
      context,
      rules.flatMap((rule) => rule.tags),
    );
  if (channel) {
    await demandExisting(context, { name: 'channels', filing: true }, [channel]);
    await devices
      .set({ channel_received_at: null })
      .where('channel_id', 'is distinct from', channel)
      .where('channel_received_at', 'is not', null)
      .execute();
  }
  if (tags) await changeTags(context, 'devices', ids, 'set', tags);
  if (license === null) await releaseLicenses(context, context.actor.account.id, ids);
  if (license) await moveLicense(context, license, ids);
  await changeValues(
    context,
    ids.map((id) => [id, change.fields]),
  );

  const columns = columnsFor(change);
  if (Object.values(columns).some((value) => value !== undefined)) await devices.set(columns).execute();
  if (channel !== undefined) await copyChannelOrder(context, 'id', ids);
}
