import { sql } from 'kysely';
import type { Zone } from '#contract/schemas/layout.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import { hasHours } from '#domain/hours.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

export type ContentFeature = 'item_hours' | 'layout_items' | 'more_zones';

/** A player without `more_zones` leaves these empty. */
const MORE_ZONES: Zone['kind'][] = ['menu', 'shape', 'weather', 'countdown'];

/** How many of a channel's devices have players that are alike. A feature is 1 if they follow it. */
export type Players = Record<ContentFeature | 'count', number>;

/** By channel. Nothing is known of a device that has not been heard. */
export async function playersOf({ db }: Platform, channels: number[]): Promise<Map<number | null, Players[]>> {
  const follows = <Feature extends ContentFeature>(feature: Feature) =>
    sql<number>`case when report like ${`%"${feature}"%`} then 1 else 0 end`.as(feature);
  const rows = await db
    .selectFrom('devices')
    .select((eb) => [
      'channel_id',
      follows('item_hours'),
      follows('layout_items'),
      follows('more_zones'),
      eb.fn.countAll<number>().as('count'),
    ])
    .where('channel_id', 'in', channels)
    .where('deleted_at', 'is', null)
    .where('last_connected', 'is not', null)
    .groupBy(['channel_id', 'item_hours', 'layout_items', 'more_zones'])
    .execute();
  return groupedBy(rows, ({ channel_id }) => channel_id);
}

export function noteFeatures(used: Set<ContentFeature>, items: PlaylistItem[]): void {
  if (items.some(hasHours)) used.add('item_hours');
  if (items.some(({ layout_id }) => layout_id)) used.add('layout_items');
}

export function noteZones(used: Set<ContentFeature>, zones: Zone[]): void {
  if (zones.some(({ kind }) => MORE_ZONES.includes(kind))) used.add('more_zones');
}

export function countLacking(players: Players[], used: Set<ContentFeature>): number {
  return players.reduce((sum, alike) => sum + ([...used].some((feature) => !alike[feature]) ? alike.count : 0), 0);
}
