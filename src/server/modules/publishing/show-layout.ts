import { SHOW_LAYOUT } from '#contract/permissions.ts';
import { showOnScreens } from '#contract/schemas/media.ts';
import { dateOfDay, dayAt } from '#domain/days.ts';
import { nameList } from '#domain/name-list.ts';
import { idList } from '#server/kernel/database/driver.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import { clockOf } from '#server/kernel/platform/clocks.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import { invalid, Refusal } from '#server/kernel/platform/refusal.ts';
import { createItem } from '#server/kernel/sections/editing.ts';
import { resolveTargets } from '#server/kernel/sections/listing.ts';
import { type Operation, operation } from '#server/kernel/sections/section.ts';
import { devicesSection } from '#server/modules/fleet/index.ts';
import { loadFiled, PartReader } from '#server/modules/library/index.ts';
import { audienceOf, setAudience } from './channels/audience.ts';
import type { FrozenChannel } from './channels/freezing.ts';
import { planMoves } from './channels/pending-moves.ts';
import { awaitedMedia } from './channels/pending-publications.ts';
import { publishChannels } from './channels/publishing.ts';
import { channelsSection } from './channels/section.ts';
import { WarningFinder } from './review/warnings.ts';

const MOST_NAMED = 3;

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

/** No review comes first here, so it refuses a layout for which a screen would lose its picture and get none in its place. */
async function demandPicture(
  context: Context,
  frozen: FrozenChannel,
  layout: { id: number; name: string },
  screens: number[],
): Promise<void> {
  const { db, now } = wholeAccount(context);
  const alike = await db
    .selectFrom('devices')
    .select(({ fn }) => [
      'timezone',
      'media_tags_enabled',
      'media_tag_rules',
      fn.min<string>('name').as('name'),
      fn.countAll<number>().as('count'),
    ])
    .where('id', 'in', idList(db, screens))
    .groupBy(['timezone', 'media_tags_enabled', 'media_tag_rules'])
    .execute();

  const blank: typeof alike = [];
  for (const [today, some] of groupedBy(alike, ({ timezone }) => dateOfDay(dayAt(clockOf(timezone), now())))) {
    const isBlank = await new WarningFinder(new PartReader(db), today).blankTest(frozen, layout.id);
    if (isBlank()) throw new Refusal(409, 'nothing_to_show', { values: { name: layout.name } });
    for (const devices of some) {
      if (devices.media_tags_enabled && isBlank(devices.media_tag_rules)) blank.push(devices);
      await pause();
    }
  }
  if (blank.length === 0) return;
  const names = blank.slice(0, MOST_NAMED).map(({ name }) => name);
  const total = blank.reduce((sum, { count }) => sum + count, 0);
  throw new Refusal(409, 'nothing_to_show', {
    text: 'errors.hidden_by_tag_rules',
    values: { names: nameList(names, total) },
  });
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
      for (const frozen of await publishChannels(context, [channel]))
        await demandPicture(context, frozen, row, screens);
      const waits = (await awaitedMedia(wholeAccount(context), [channel])).has(channel);
      await (waits ? planMoves : setAudience)(context, channel, screens);
      await emit(context, 'channels.published', { ids: [channel] });
    }
  },
});
