import { SHOW_LAYOUT } from '#contract/permissions.ts';
import { showOnScreens } from '#contract/schemas/media.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { createItem } from '#server/kernel/sections/editing.ts';
import { resolveTargets } from '#server/kernel/sections/listing.ts';
import { type Operation, operation } from '#server/kernel/sections/section.ts';
import { devicesSection } from '#server/modules/fleet/index.ts';
import { loadFiled } from '#server/modules/library/index.ts';
import { audienceOf, setAudience } from './channels/audience.ts';
import { planMoves } from './channels/pending-moves.ts';
import { awaitedMedia } from './channels/pending-publications.ts';
import { publishChannels } from './channels/publishing.ts';
import { channelsSection } from './channels/section.ts';

/** One that plays nothing but this layout, to some of these screens and no others: publishing it surprises nobody. */
async function channelToReuse(context: Context, layout: number, screens: Set<number>): Promise<number | undefined> {
  const plain = context.db
    .selectFrom('channels')
    .select('id')
    .where('layout_id', '=', layout)
    .where('schedules', '=', '[]')
    .where('overrides', '=', '[]')
    .where('deleted_at', 'is', null)
    .orderBy('id');
  for (const channel of await idsOf(plain)) {
    const audience = await audienceOf(wholeAccount(context), [channel]);
    if (audience.length > 0 && audience.every(({ id }) => screens.has(id))) return channel;
  }
  return undefined;
}

/** The short way for a layout: a published channel that plays it all day. */
export const showLayoutOperation: Operation = operation({
  permission: () => SHOW_LAYOUT,
  verb: false,
  data: showOnScreens,

  check(_, ids) {
    if (ids.length > 1) throw invalid('resources', 'validation.too_large', { max: 1 });
  },

  async apply(context, ids, { devices }) {
    await lockAccount(context, context.actor.account.id);
    const screens = await resolveTargets(context, devicesSection, devices);
    if (screens.length === 0) throw invalid('data.devices', 'validation.required');
    for (const { row } of await loadFiled(context, 'layouts', ids)) {
      const channel =
        (await channelToReuse(context, row.id, new Set(screens))) ??
        (await createItem(context, channelsSection, { name: row.name, layout_id: row.id }));
      await publishChannels(context, [channel]);
      const waits = (await awaitedMedia(wholeAccount(context), [channel])).has(channel);
      await (waits ? planMoves : setAudience)(context, channel, screens);
      await emit(context, 'channels.published', { ids: [channel] });
    }
  },
});
