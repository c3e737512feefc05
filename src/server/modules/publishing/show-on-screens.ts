import { LAYOUT_SIZES } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import { SHOW_ON_SCREENS } from '#contract/permissions.ts';
import type { Device } from '#contract/schemas/device.ts';
import { zone } from '#contract/schemas/layout.ts';
import { type ShowCheck, showCheck, showOnScreens, showQuestion } from '#contract/schemas/media.ts';
import { playlistItem } from '#contract/schemas/playlist.ts';
import type { Targeting } from '#contract/schemas/section.ts';
import { dateOfDay, dayAt } from '#domain/days.ts';
import { isValidOn } from '#domain/playback.ts';
import { passesRules } from '#domain/tag-rules.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { demand } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { batches, groupedBy, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { clockOf } from '#server/kernel/platform/clocks.ts';
import { invalid, Refusal } from '#server/kernel/platform/refusal.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import { createItem } from '#server/kernel/sections/editing.ts';
import { loadItems, resolveTargets } from '#server/kernel/sections/listing.ts';
import { type Operation, operation } from '#server/kernel/sections/section.ts';
import { devicesSection } from '#server/modules/fleet/index.ts';
import { faultsOf, layoutsSection, loadFiled, mediaSection, playlistsSection } from '#server/modules/library/index.ts';
import { planMoves } from './channels/pending-moves.ts';
import { publishChannels } from './channels/publishing.ts';
import { channelsSection } from './channels/section.ts';

type Shape = keyof typeof LAYOUT_SIZES;

interface Plan extends Pick<ShowCheck, 'left_alone'> {
  screens: { id: number; shape: Shape }[];
  /** Of the first of the media. */
  name: string;
  converting: boolean;
}

function shapeOf({ orientation, multi_output: wall, width, height }: Device): Shape {
  const upright = wall ? wall.height > wall.width : orientation.startsWith('portrait') || height > width;
  return upright ? 'portrait' : 'landscape';
}

/** A screen that may play none of the media today is left alone: it would lose its picture and get none in its place. */
async function planShowing(context: Context, ids: number[], devices: Targeting): Promise<Plan> {
  if (ids.length > LIMITS.itemsPerPlaylist)
    throw invalid('resources', 'validation.too_large', { max: LIMITS.itemsPerPlaylist });
  const media = await loadFiled(context, 'media', ids);
  const failed = media.find(({ row }) => row.status === 'failed');
  if (failed) throw new Refusal(409, 'media_failed', { values: { name: failed.row.name } });
  const skipped = await faultsOf(
    context,
    media.flatMap(({ row }) => row.url ?? []),
  );
  const showable = media.filter(({ row }) => !skipped.has(row.url ?? ''));
  const plan: Plan = {
    screens: [],
    left_alone: [],
    name: media.find(({ row }) => row.id === ids[0])?.row.name ?? '',
    converting: media.some(({ row }) => row.status === 'converting'),
  };
  for await (const batch of batches(await resolveTargets(context, devicesSection, devices), SMALL_BATCH)) {
    for (const device of await loadItems(context, devicesSection, batch)) {
      const { id, name } = device;
      const today = dateOfDay(dayAt(clockOf(device.timezone), context.now()));
      const valid = showable.filter(({ row }) => isValidOn(row, today));
      const rules = device.media_tags_enabled ? device.media_tag_rules : [];
      const cause = valid.length > 0 ? 'tag_rules' : showable.length > 0 ? 'validity' : 'page';
      if (valid.some(({ filed }) => passesRules(rules, filed.tags))) plan.screens.push({ id, shape: shapeOf(device) });
      else plan.left_alone.push({ id, name, cause });
    }
  }
  return plan;
}

function refuseEmpty({ screens, left_alone }: Plan): void {
  if (screens.length > 0) return;
  if (left_alone.length === 0) throw invalid('data.devices', 'validation.required');
  if (left_alone.every(({ cause }) => cause === 'page')) throw invalid('resources', 'media.show.page_skipped');
  const expired = left_alone.every(({ cause }) => cause === 'validity');
  throw invalid('resources', expired ? 'validation.not_valid_today' : 'media.show.hidden_everywhere');
}

/** The short way: a playlist, and for each shape of screen a full-screen layout and a published channel. */
export const showOnScreensOperation: Operation = operation({
  permission: () => SHOW_ON_SCREENS,
  verb: 'published',
  data: showOnScreens,

  async apply(context, ids, { devices }) {
    await lockAccount(context, context.actor.account.id);
    const plan = await planShowing(context, ids, devices);
    refuseEmpty(plan);
    const items = ids.map((media_id) => playlistItem.parse({ media_id }));
    const playlist_id = await createItem(context, playlistsSection, { name: plan.name, items });

    const t = textsIn(context.actor.account.language);
    const shapes = groupedBy(plan.screens, ({ shape }) => shape);
    for (const [shape, screens] of shapes) {
      const suffix = shapes.size > 1 ? ` (${t(`media.show.${shape}`)})` : '';
      const name = plan.name.slice(0, LIMITS.textLength - suffix.length).replace(/\p{Cs}/u, '') + suffix;
      const size = LAYOUT_SIZES[shape];
      const zones = [zone.parse({ kind: 'playlist', playlist_id, x: 0, y: 0, ...size })];
      const layout_id = await createItem(context, layoutsSection, { name, zones, ...size });
      const device_ids = screens.map(({ id }) => id);
      const channel = await createItem(context, channelsSection, {
        name,
        layout_id,
        ...(!plan.converting && { device_ids }),
      });
      if (plan.converting) await planMoves(context, channel, device_ids);
      await publishChannels(context, [channel]);
      await emit(context, 'channels.published', { ids: [channel] });
    }
  },
});

export const showCheckRoute: Route = route({
  method: 'POST',
  path: '/media/show/check',
  summary: 'Which screens the operation `show` would leave alone. It changes nothing',
  access: 'view_media',
  body: showQuestion,
  reply: showCheck,
  async handle(context, { body }) {
    demand(context.actor, 'view_devices');
    const { screens, left_alone, converting } = await planShowing(
      context,
      await resolveTargets(context, mediaSection, body),
      body.devices,
    );
    return { count: screens.length, left_alone, converting };
  },
});
