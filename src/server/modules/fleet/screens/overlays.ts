import type { Account } from '#server/kernel/accounts/accounts.ts';
import type { Overlaid } from '#server/kernel/overlay-kind.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Follower } from './screens.ts';

/** What some screens of one account get beside their channels, by device id. One that gets nothing is left out. */
export async function overlaysOf(
  platform: Platform,
  account: Account,
  screens: Follower[],
): Promise<Map<number, Overlaid>> {
  const all = new Map<number, Overlaid>();
  if (account.deleted_at !== null) return all;
  const devices = screens.map(({ id }) => id);
  for (const kind of platform.registry.overlayKinds)
    for (const [device, { fields, overlays }] of await kind.reaching(platform, account.id, devices)) {
      const before = all.get(device);
      all.set(device, {
        fields: { ...before?.fields, ...fields },
        overlays: [...(before?.overlays ?? []), ...overlays],
      });
    }
  return all;
}
