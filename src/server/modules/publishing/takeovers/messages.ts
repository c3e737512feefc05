import { LIMITS } from '#contract/limits.ts';
import {
  type TakeoverMessage,
  takeoverMessage,
  takeoverMessageChange,
  takeoverMessageCreation,
} from '#contract/schemas/takeover.ts';
import { named } from '#server/kernel/database/values.ts';
import { changesBetween } from '#server/kernel/events/changes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { Route } from '#server/kernel/gate/route.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { loadItem } from '#server/kernel/sections/listing.ts';
import { changeRoute, creationRoute } from '#server/kernel/sections/saving.ts';
import { ID_FIELD, NAME_FIELD, noData, operation, type Section } from '#server/kernel/sections/section.ts';

/** Texts that are kept ready to be sent. A takeover has its own copy. */
export const takeoverMessagesSection: Section<TakeoverMessage> = {
  name: 'takeoverMessages',
  view: 'send_takeovers',
  schema: takeoverMessage,
  rows: ({ db }) => db.selectFrom('takeover_messages'),
  fields: () => ({ byName: { id: ID_FIELD, name: NAME_FIELD }, searched: [NAME_FIELD] }),
  load: ({ db }, ids) =>
    db.selectFrom('takeover_messages').select(['id', 'name', 'text', 'design']).where('id', 'in', ids).execute(),
  operations: {
    delete: operation({
      permission: 'send_takeovers',
      data: noData,
      async apply({ db }, ids) {
        await db.deleteFrom('takeover_messages').where('id', 'in', ids).execute();
      },
    }),
  },
};

export const takeoverMessageRoutes: Route[] = [
  creationRoute(takeoverMessagesSection, 'send_takeovers', takeoverMessageCreation, async (context, fields) => {
    const { db, actor } = context;
    const { name, text, design = 'notice' } = fields;
    if ((await db.selectFrom('takeover_messages').select('id').execute()).length >= LIMITS.takeoverMessages)
      throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.takeoverMessages } });
    const row = { account_id: actor.account.id, ...named(name), text, design };
    const { id } = await db.insertInto('takeover_messages').values(row).returning('id').executeTakeFirstOrThrow();
    await emit(context, 'takeoverMessages.created', { ids: [id], label: name });
    return id;
  }),

  changeRoute(takeoverMessagesSection, 'send_takeovers', takeoverMessageChange, async (context, id, fields) => {
    const before = await loadItem(context, takeoverMessagesSection, id);
    const { name, text, design } = { ...before, ...fields };
    await context.db
      .updateTable('takeover_messages')
      .set({ ...named(name), text, design })
      .where('id', '=', id)
      .execute();
    const changes = changesBetween(before, fields);
    await emit(context, 'takeoverMessages.changed', { ids: [id], label: name, fields, changes });
  }),
];
