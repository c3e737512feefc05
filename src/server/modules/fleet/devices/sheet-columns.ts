import type { Device } from '#contract/schemas/device.ts';
import type { Report } from '#contract/schemas/screen.ts';
import type { Translate } from '#contract/texts.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { foldersOf } from '#server/kernel/folders/folders.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import type { SheetColumn } from '#server/kernel/sheets/description.ts';
import { folderPaths } from '#server/kernel/sheets/folder-paths.ts';
import { printList } from '#server/kernel/sheets/list-cell.ts';
import type { Value } from '#server/kernel/sheets/table.ts';
import { allTags } from '#server/kernel/tags/tags.ts';
import { fieldColumns } from '../device-fields/sheet.ts';
import type { EditableDevice, SheetDevice } from './sheet-devices.ts';

export type EditableColumns = Record<string, SheetColumn<EditableDevice>>;
type Heading = keyof typeof import('#locales/en/sheets.json')['columns'];

function printTimes(json: string): string {
  const entries: Device['on_off_timer'] | Device['reboot_schedule'] = JSON.parse(json);
  const padded = (number: number): string => String(number).padStart(2, '0');
  return entries
    .map(({ type, hour, minute, days }) => `${type} ${padded(hour)}:${padded(minute)} (${days.join(' ')})`)
    .join(', ');
}

/** A device's channel is named even if it lies in a folder that the actor cannot see. */
async function channelNames(context: Context): Promise<Map<number | null, string>> {
  const channels = wholeAccount(context).db.selectFrom('channels').select(['id', 'name']);
  return new Map((await channels.where('deleted_at', 'is', null).execute()).map(({ id, name }) => [id, name]));
}

function column<Item>(heading: Heading, value: (device: Item) => Value): SheetColumn<Item> {
  return { heading: `sheets.columns.${heading}`, value };
}

/** Those that an import can change, but for the name and the account's own fields. */
async function settingColumns(context: Context): Promise<EditableColumns> {
  const tagNames = new Map((await allTags(context)).map(({ id, name }) => [id, name]));
  const channels = await channelNames(context);
  const paths = folderPaths(await foldersOf(context, 'devices'));
  return {
    tags: column('tags', ({ tags }) =>
      printList(tags.map((id) => tagNames.get(id)).filter((name) => name !== undefined)),
    ),
    channel: column('channel', ({ channel }) => channels.get(channel)),
    license: column('license', ({ license_key }) => license_key),
    folder: column('folder', ({ folder }) => paths.get(folder)),
    address: column('address', ({ address }) => address),
    latitude: column('latitude', ({ latitude }) => latitude),
    longitude: column('longitude', ({ longitude }) => longitude),
    timezone: column('timezone', ({ timezone }) => timezone),
  };
}

const NAME = column<EditableDevice>('name', ({ name }) => name);

export async function editableColumns(context: Context): Promise<EditableColumns> {
  return { name: NAME, ...(await settingColumns(context)), ...(await fieldColumns(context)) };
}

export async function deviceColumns(context: Context, t: Translate): Promise<Record<string, SheetColumn<SheetDevice>>> {
  const [online, offline] = [t('sheets.values.online'), t('sheets.values.offline')];
  // Two columns read it, and devices of one make often report the same.
  let last: { json: string; report: Report } | undefined;
  function reportOf({ stored: { report: json } }: SheetDevice): Report {
    if (last?.json !== json) last = { json, report: JSON.parse(json) };
    return last.report;
  }

  return {
    name: NAME,
    unique_key: column('code', ({ unique_key }) => unique_key),
    status: column('status', ({ stored }) => (stored.online ? online : offline)),
    ...(await settingColumns(context)),
    last_connected: column('last_connected', ({ stored }) => isoInstant(stored.last_connected)),
    registered_on: column('registered_on', ({ stored }) => isoInstant(stored.created_at)),
    platform: column('platform', (device) => reportOf(device).platform),
    resolution: column('resolution', (device) => `${reportOf(device).width} × ${reportOf(device).height}`),
    volume: column('volume', ({ stored }) => stored.volume),
    media_tag_rules: column('media_tag_rules', ({ stored }) => JSON.parse(stored.media_tag_rules).length),
    on_off_timer: column('on_off_timer', ({ stored }) => printTimes(stored.on_off_timer)),
    reboot_schedule: column('reboot_schedule', ({ stored }) => printTimes(stored.reboot_schedule)),
    ...(await fieldColumns(context)),
  };
}
