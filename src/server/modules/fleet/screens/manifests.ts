import type { Manifest } from '#contract/schemas/screen.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { brandingOf, inheritedBrand } from '#server/kernel/accounts/brands.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { licensedAmong } from '#server/modules/tenancy/index.ts';
import { valuesByDevice } from '../device-fields/values.ts';
import { positionOf } from '../devices/position.ts';
import { editionsOf } from './editions.ts';
import { overlaysOf } from './overlays.ts';
import type { Screen } from './screens.ts';
import { sourcesOf } from './sources.ts';

/** By device id, for screens of one account. It takes the same few queries for one screen and for hundreds. */
export async function manifestsOf(
  platform: Platform,
  accountId: number,
  screens: Screen[],
): Promise<Map<number, Manifest>> {
  const account = await accountById(platform, accountId);
  const branding = brandingOf(await inheritedBrand(platform, account));
  const ids = screens.map(({ id }) => id);
  const licensed = await licensedAmong(platform, account, ids);
  const fieldsOf = await valuesByDevice(platform, accountId, ids, 'empty');
  const editions = await editionsOf(platform, screens);
  // Its screens stay paired, so that they come back by themselves if it is restored.
  const idle = account.deleted_at !== null;
  const overlaid = await overlaysOf(platform, account, screens);
  const sources = await sourcesOf(platform, account, screens, overlaid);

  return new Map(
    screens.map((screen) => [
      screen.id,
      {
        name: screen.name,
        address: screen.address ?? undefined,
        position: positionOf(screen),
        fields: fieldsOf(screen.id),
        language: account.language,
        licensed: !idle && licensed.has(screen.id),
        branding,
        timezone: screen.timezone,
        volume: screen.volume,
        on_off_timer: JSON.parse(screen.on_off_timer),
        timer_received_at: isoInstant(screen.timer_received_at ?? platform.now()),
        reboot_schedule: JSON.parse(screen.reboot_schedule),
        orientation: screen.orientation,
        multi_output: JSON.parse(screen.multi_output ?? 'null'),
        media_tag_rules: screen.media_tags_enabled ? JSON.parse(screen.media_tag_rules) : [],
        publication: idle ? null : (editions.get(screen.channel_id ?? 0) ?? null),
        sources: sources(screen),
        ...overlaid.get(screen.id)?.fields,
      },
    ]),
  );
}
