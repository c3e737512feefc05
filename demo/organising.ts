import type { DeviceChange } from '#contract/schemas/device.ts';
import { saveFolder } from '#server/kernel/folders/folders.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { createItem } from '#server/kernel/sections/editing.ts';
import { changeDevices, createField } from '#server/modules/fleet/index.ts';
import { channelsSection } from '#server/modules/publishing/index.ts';
import { addAlerts } from './alerting.ts';
import { fillChannels } from './content/content.ts';
import { PLACES, TOWNS } from './fleet.ts';
import { addHistory } from './history.ts';
import { addPluginSamples } from './plugins/all.ts';
import { furnishSettings } from './settings.ts';
import { addStaff } from './staff.ts';

const WEEK = [1, 2, 3, 4, 5, 6, 7];
/** A smaller fleet starts with no folders and no content, for trying those out from nothing. */
const FURNISHED_FROM = 50;

/** Gives the fleet what a working one has: addresses, channels, tags, timers and a few folders. `ids[n]` is screen n. */
export async function organise(context: Context, ids: number[]): Promise<void> {
  async function change(chosen: (index: number) => boolean, what: DeviceChange): Promise<void> {
    for await (const batch of batches(ids.filter((_, index) => chosen(index))))
      await changeDevices(context, batch, what);
  }

  const furnished = ids.length >= FURNISHED_FROM;
  if (furnished) {
    await createField(context, { key: 'store', name: 'Store' });
    await createField(context, { key: 'price_band', name: 'Price band' });
  }
  for (const [number, { name, address, latitude, longitude }] of TOWNS.entries()) {
    const fields = furnished ? { store: name, price_band: number % 3 === 2 ? 'City' : 'Standard' } : undefined;
    await change((index) => index % TOWNS.length === number, { address, latitude, longitude, fields });
  }
  // As in any fleet, a few have not been placed on the map.
  await change((index) => index % 49 === 48, { latitude: null, longitude: null });
  const channels = new Map<string, number>();
  for (const [number, { channel, tags }] of PLACES.entries()) {
    if (channel && !channels.has(channel))
      channels.set(channel, await createItem(context, channelsSection, { name: channel }));
    await change((index) => index % PLACES.length === number, { channel: channels.get(channel ?? ''), tags });
  }
  await change((index) => index % 35 === 12, { reboot_schedule: [{ type: 'reboot', hour: 3, minute: 30, days: [7] }] });
  await change((index) => index % 7 === 5, {
    on_off_timer: [
      { type: 'on', hour: 6, minute: 0, days: WEEK },
      { type: 'off', hour: 22, minute: 0, days: WEEK },
    ],
  });
  if (!furnished) return;
  await fillChannels(context, channels);
  await furnishSettings(context);
  await addAlerts(context, ids);
  await addPluginSamples(context, ids);

  await addHistory(context, ids);

  const folder = async (name: string, colour: string, parent_folder = 0): Promise<number> =>
    (await saveFolder(context, { section: 'devices', name, colour, parent_folder })).id;
  const flagships = await folder('Flagship stores', '#d9822b');
  const homes = [
    await folder('Leeds', '#0f6f7a', flagships),
    await folder('Manchester', '#0f6f7a', flagships),
    await folder('Pop-up stores', '#7a4fd0'),
  ];
  for (const [town, home] of homes.entries())
    await change((index) => index < FURNISHED_FROM && index % TOWNS.length === town, { folder: home });
  await addStaff(context);
}
