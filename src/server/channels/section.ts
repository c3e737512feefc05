import { expressionBuilder } from 'kysely';
import { z } from 'zod';
import { name, success } from '#contract/schemas/basics.ts';
import { type Channel, channel } from '#contract/schemas/channel.ts';
import type { Context } from '../gate/actor.ts';
import { DONE, type Route, route } from '../gate/route.ts';
import type { Tables } from '../platform/database/tables.ts';
import { isoInstant, named } from '../platform/database/values.ts';
import type { Field, Section } from '../sections/section.ts';
import { tagsField, tagsOf } from '../tags/tags.ts';

const eb = expressionBuilder<Tables, 'channels'>();
const nameField: Field = { kind: 'text', value: eb.ref('name_fold'), sort: eb.ref('name_sort') };

/** Call it whenever the name that devices show for their channel may have changed. */
export async function copyChannelOrder({ db }: Context, devicesBy: 'id' | 'channel_id', ids: number[]): Promise<void> {
  await db
    .updateTable('devices')
    .set((eb) => {
      const own = eb
        .selectFrom('channels')
        .whereRef('channels.id', '=', 'devices.channel_id')
        .where('channels.deleted_at', 'is', null);
      return { channel_sort: eb.fn.coalesce(own.select('channels.name_sort'), eb.val('')) };
    })
    .where(devicesBy, 'in', ids)
    .execute();
}

/** A channel in the trash stays on its devices' records, unseen, so that restoring it restores that too. */
async function updateDevices(context: Context, ids: number[]): Promise<void> {
  await copyChannelOrder(context, 'channel_id', ids);
  context.bus.publish('changed', { account: context.actor.account.id, section: 'devices' });
}

export const channelsSection: Section<Channel> = {
  name: 'channels',
  view: 'view_channels',
  schema: channel,
  filing: { edit: 'edit_channels', delete: 'delete_channels', onTrash: updateDevices, onRestore: updateDevices },
  fields: () => ({
    byName: {
      id: { kind: 'number', value: eb.ref('id'), sort: eb.ref('id') },
      name: nameField,
      tags: tagsField('channels'),
    },
    searched: [nameField],
  }),
  async load(context, ids) {
    const tags = await tagsOf(context, 'channels', ids);
    const rows = await context.db
      .selectFrom('channels')
      .selectAll()
      .where('id', 'in', ids)
      .where('deleted_at', 'is', null)
      .execute();
    return rows.map(({ id, name, folder_id, user_id, last_published }) => ({
      id,
      name,
      folder: folder_id,
      tags: tags.get(id) ?? [],
      user_id,
      last_published: isoInstant(last_published),
    }));
  },
};

export async function createChannel({ db, bus, actor, now }: Context, channelName: string): Promise<number> {
  const account_id = actor.account.id;
  const row = { account_id, user_id: actor.user.id, created_at: now(), ...named(channelName) };
  const { id } = await db.insertInto('channels').values(row).returning('id').executeTakeFirstOrThrow();
  bus.publish('changed', { account: account_id, section: 'channels' });
  return id;
}

export const channelRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/channels',
    summary: 'Create a channel',
    access: 'add_channels',
    body: z.object({ name }),
    reply: success.extend({ resource: channel }),
    async handle(context, { body }) {
      const [resource] = await channelsSection.load(context, [await createChannel(context, body.name)]);
      return { ...DONE, resource: resource as Channel };
    },
  }),
];
