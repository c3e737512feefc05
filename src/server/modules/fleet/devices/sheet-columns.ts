import type { Device } from '#contract/schemas/device.ts';
import type { Translate } from '#contract/texts.ts';
import { foldersOf } from '#server/kernel/folders/folders.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { SheetColumn } from '#server/kernel/sheets/description.ts';
import { folderPaths } from '#server/kernel/sheets/folder-paths.ts';
import { printList } from '#server/kernel/sheets/list-cell.ts';
import type { Value } from '#server/kernel/sheets/table.ts';
import { allTags } from '#server/kernel/tags/tags.ts';
import { fieldColumns } from '../device-fields/sheet.ts';

export type DeviceColumns = Record<string, SheetColumn<Device>>;
type Heading = keyof typeof import('#locales/en/sheets.json')['columns'];

function printTimes(entries: Device['on_off_timer'] | Device['reboot_schedule']): string {
  const padded = (number: number): string => String(number).padStart(2, '0');
  return entries
    .map(({ type, hour, minute, days }) => `${type} ${padded(hour)}:${padded(minute)} (${days.join(' ')})`)
    .join(', ');
}

export async function deviceColumns(context: Context, t: Translate): Promise<DeviceColumns> {
  const tagNames = new Map((await allTags(context)).map(({ id, name }) => [id, name]));
  const paths = folderPaths(await foldersOf(context, 'devices'));
  const column = (heading: Heading, value: (device: Device) => Value): SheetColumn<Device> => ({
    heading: `sheets.columns.${heading}`,
    value,
  });
  const [online, offline] = [t('sheets.values.online'), t('sheets.values.offline')];

  return {
    name: column('name', ({ name }) => name),
    unique_key: column('code', ({ unique_key }) => unique_key),
    status: column('status', ({ status }) => (status === 'online' ? online : offline)),
    tags: column('tags', ({ tags }) => printList(tags.flatMap((id) => tagNames.get(id) ?? []))),
    channel: column('channel', ({ channel }) => channel?.name),
    license: column('license', ({ license }) => license?.key),
    folder: column('folder', ({ folder }) => paths.get(folder)),
    address: column('address', ({ address }) => address),
    latitude: column('latitude', ({ latitude }) => latitude),
    longitude: column('longitude', ({ longitude }) => longitude),
    timezone: column('timezone', ({ timezone }) => timezone),
    last_connected: column('last_connected', ({ last_connected }) => last_connected),
    registered_on: column('registered_on', ({ registered_on }) => registered_on),
    platform: column('platform', ({ platform }) => platform),
    resolution: column('resolution', ({ width, height }) => `${width} × ${height}`),
    volume: column('volume', ({ volume }) => volume),
    media_tag_rules: column('media_tag_rules', ({ media_tag_rules }) => media_tag_rules.length),
    on_off_timer: column('on_off_timer', ({ on_off_timer }) => printTimes(on_off_timer)),
    reboot_schedule: column('reboot_schedule', ({ reboot_schedule }) => printTimes(reboot_schedule)),
    ...(await fieldColumns(context)),
  };
}
