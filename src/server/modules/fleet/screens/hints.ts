import { idsOf } from '#server/kernel/dependents/links.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

/** Has screens ask for their manifest again. */
export function hintScreens({ bus }: Platform, devices: number[]): void {
  if (devices.length > 0) bus.publish('screens', { devices });
}

/** The same for the screens that some rows of `overlays` reach. */
export async function hintOverlayScreens(platform: Platform, overlays: number[]): Promise<void> {
  if (overlays.length === 0) return;
  for (const kind of platform.registry.overlayKinds) hintScreens(platform, await kind.audienceOf(platform, overlays));
}

async function hintAllScreens(platform: Platform): Promise<void> {
  hintScreens(platform, await idsOf(platform.db.selectFrom('devices').select('id').where('deleted_at', 'is', null)));
}

/** The events after which a screen may have something new to hear. */
export const screenHints: Subscriber[] = [
  on(['devices.changed', 'devices.imported', 'devices.registered', 'devices.deleted'], (platform, { ids }) =>
    hintScreens(platform, ids),
  ),
  on(
    ['licenses.assigned', 'licenses.released', 'licenses.amended', 'licenses.ended', 'commands.sent'],
    (platform, { devices }) => hintScreens(platform, devices),
  ),
  on(['account.pluginsChanged', 'account.deleted', 'account.restored'], hintAllScreens),
  on(['deviceFields.created', 'deviceFields.deleted'], hintAllScreens),
  on('settings.changed', async (platform, { changes }) => {
    if (changes?.some(({ field }) => field === 'language')) await hintAllScreens(platform);
  }),
  on('overlays.corrected', (platform, { ids }) => hintOverlayScreens(platform, ids)),
  on('pairings.closed', ({ bus }, { ids }) => bus.publish('registered', { pairings: ids })),
];
