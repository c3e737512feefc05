import { LAYOUT_SIZES } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import { SHOW_ON_SCREENS } from '#contract/permissions.ts';
import { zone } from '#contract/schemas/layout.ts';
import { showOnScreens } from '#contract/schemas/media.ts';
import { playlistItem } from '#contract/schemas/playlist.ts';
import { isValidOn } from '#domain/playback.ts';
import { dateOf, wallClock } from '#domain/wall-clock.ts';
import { publishChannels } from '../channels/publishing.ts';
import { channelsSection } from '../channels/section.ts';
import { devicesSection } from '../devices/section.ts';
import { layoutsSection } from '../layouts/section.ts';
import { invalid } from '../platform/refusal.ts';
import { playlistsSection } from '../playlists/section.ts';
import { createItem } from '../sections/editing.ts';
import { loadItem, resolveTargets } from '../sections/listing.ts';
import { type Operation, operation } from '../sections/section.ts';

/** The short way: a playlist, a full-screen layout and a published channel, all named after the first of the media. */
export const showOnScreensOperation: Operation = operation({
  permission: () => SHOW_ON_SCREENS,
  data: showOnScreens,
  check(_, ids) {
    if (ids.length > LIMITS.itemsPerPlaylist)
      throw invalid('resources', 'validation.too_large', { max: LIMITS.itemsPerPlaylist });
  },

  async apply(context, ids, { devices }) {
    const device_ids = await resolveTargets(context, devicesSection, devices);
    if (device_ids[0] === undefined) throw invalid('data.devices', 'validation.required');
    const { orientation, width, height, timezone } = await loadItem(context, devicesSection, device_ids[0]);
    const size = LAYOUT_SIZES[orientation.startsWith('portrait') || height > width ? 'portrait' : 'landscape'];
    const media = await context.db
      .selectFrom('media')
      .select(['id', 'name', 'valid_from', 'valid_until'])
      .where('id', 'in', ids)
      .execute();
    const today = dateOf(wallClock(timezone).readingAt(context.now()));
    // It would take the screens' picture away and put none in its place.
    if (!media.some((item) => isValidOn(item, today))) throw invalid('resources', 'validation.not_valid_today');
    const name = media.find(({ id }) => id === ids[0])?.name ?? '';

    const items = ids.map((media_id) => playlistItem.parse({ media_id }));
    const playlist_id = await createItem(context, playlistsSection, { name, items });
    const zones = [zone.parse({ kind: 'playlist', playlist_id, x: 0, y: 0, ...size })];
    const layout_id = await createItem(context, layoutsSection, { name, zones, ...size });
    await publishChannels(context, [await createItem(context, channelsSection, { name, layout_id, device_ids })]);
  },
});
