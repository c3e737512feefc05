import { expressionBuilder, sql } from 'kysely';
import { type Channel, type ChannelChange, channel, channelChange } from '#contract/schemas/channel.ts';
import { referencesOfChannel } from '#domain/references.ts';
import { bytesIn, bytesOfRows } from '#server/kernel/database/sizes.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import type { EditedSection } from '#server/kernel/sections/editing.ts';
import { copyChannelOrder } from '#server/modules/fleet/index.ts';
import { contentFields, contentFiling, loadFiled, recordUses } from '#server/modules/library/index.ts';
import { audienceOf, setAudience } from './audience.ts';
import { joiningDevices } from './pending-moves.ts';
import { awaitedMedia } from './pending-publications.ts';
import { removePublications } from './publications.ts';
import { publishOperation, publishReviewedOperation } from './publishing.ts';
import { numbered, rulesOf } from './rules.ts';

const eb = expressionBuilder<Tables, 'channels'>();
const pending = eb.selectFrom('pending_publications').select('channel_id').whereRef('channel_id', '=', 'channels.id');
const state = eb
  .case()
  .when(eb.exists(pending))
  .then(eb.lit(2))
  .when('draft', '>', 0)
  .then(eb.lit(1))
  .else(eb.lit(0))
  .end();

/** A channel in the trash stays on its devices' records, unseen, so that restoring it restores that too. */
function updateDevices(context: Context, ids: number[]): Promise<void> {
  return copyChannelOrder(context, 'channel_id', ids);
}

async function load(context: Context, ids: number[]): Promise<Channel[]> {
  const names = await wholeAccount(context)
    .db.selectFrom('channels')
    .leftJoin('layouts', (join) =>
      join.onRef('layouts.id', '=', 'channels.layout_id').on('layouts.deleted_at', 'is', null),
    )
    .leftJoin('users', 'users.id', 'channels.user_id')
    .select(['channels.id', 'layouts.name as layout_name', 'users.first_name', 'users.last_name'])
    .where('channels.id', 'in', ids)
    .execute();

  const namesById = new Map(names.map((row) => [row.id, row]));
  const awaited = await awaitedMedia(wholeAccount(context), ids);
  const channels = new Map<number | null, Channel>();
  for (const { filed, row } of await loadFiled(context, 'channels', ids)) {
    const { layout_name = null, first_name, last_name } = namesById.get(row.id) ?? {};
    channels.set(row.id, {
      ...filed,
      ...rulesOf(row),
      layout_name,
      user_id: row.user_id,
      user_name: first_name ? `${first_name} ${last_name}` : null,
      device_ids: [],
      received: 0,
      last_published: isoInstant(row.last_published),
      draft: row.draft > 0,
      waiting_for: awaited.get(row.id) ?? [],
      joining_device_ids: [],
      left_out: JSON.parse(row.left_out),
      called_off: row.called_off === 1,
    });
  }
  const heldUp = [...channels.values()].flatMap(({ id, called_off }) => (called_off || awaited.has(id) ? id : []));
  if (heldUp.length > 0)
    for (const { id, channel_id } of await joiningDevices(context, heldUp))
      channels.get(channel_id)?.joining_device_ids.push(id);
  for (const { id, channel_id, channel_received_at } of await audienceOf(context, ids)) {
    const followed = channels.get(channel_id);
    followed?.device_ids.push(id);
    if (followed?.last_published && (channel_received_at ?? 0) > Date.parse(followed.last_published))
      followed.received++;
  }
  return [...channels.values()];
}

async function save(
  context: Context,
  id: number,
  { name, layout_id, schedules, overrides, device_ids }: ChannelChange,
): Promise<void> {
  if (layout_id !== undefined || schedules || overrides) {
    const saved = await context.db
      .updateTable('channels')
      .set({
        layout_id,
        schedules: schedules && JSON.stringify(numbered(schedules)),
        overrides: overrides && JSON.stringify(numbered(overrides)),
        draft: 1,
      })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordUses(context, 'channels', id, referencesOfChannel(rulesOf(saved)));
  }
  if (name) await updateDevices(context, [id]);
  if (device_ids) await setAudience(context, id, device_ids);
}

export const channelsSection: EditedSection<Channel, ChannelChange> = {
  name: 'channels',
  view: 'view_channels',
  schema: channel,
  namedInFilters: { table: 'channels', column: 'channel', section: 'devices' },
  filing: {
    ...contentFiling('channels'),
    onTrash: updateDevices,
    onRestore: updateDevices,
    onPurge: removePublications,
  },
  fields: () =>
    contentFields('channels', {
      last_published: {
        kind: 'instant',
        value: eb.ref('last_published'),
        sort: eb.fn.coalesce('last_published', eb.lit(0)),
      },
      state: { kind: { choices: { waiting: 2, draft: 1, published: 0 } }, value: state, sort: state },
    }),
  size: sql`${bytesIn('schedules', 'overrides', 'left_out')} + ${bytesOfRows('devices', sql`channel_id = channels.id`)}`,
  load,
  editing: {
    add: 'add_channels',
    creation: channelChange.required({ name: true }),
    change: channelChange,
    blank: ({ actor }) => ({ user_id: actor.user.id }),
    save,
  },
  operations: { publish: publishOperation, publishReviewed: publishReviewedOperation },
};
