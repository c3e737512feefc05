import { CONTENT_SECTIONS, type ContentSection } from '#contract/content.ts';
import type { EventType } from '#server/kernel/events/event.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { acrossAccounts } from '#server/kernel/gate/account-scope.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { fullName } from '#server/modules/identity/index.ts';

// When each person last edited each item, so that a review can say whose changes it holds.

const eventsOf = (...verbs: string[]): EventType[] =>
  CONTENT_SECTIONS.flatMap((section) => verbs.map((verb) => `${section}.${verb}` as EventType));

/** The fields that no screen gets. */
const UNPUBLISHED: Partial<Record<ContentSection, string[]>> = {
  media: ['folder'],
  channels: ['folder', 'tags', 'name', 'device_ids', 'revisions'],
};

export const editSubscribers: Subscriber[] = [
  on(eventsOf('created', 'changed', 'deleted', 'restored'), async ({ db, now }, event) => {
    const { type, account, actor, ids, fields } = event;
    const section = type.split('.')[0] as ContentSection;
    const unpublished = UNPUBLISHED[section] ?? ['folder', 'tags'];
    if (!actor || (fields.length > 0 && fields.every((field) => unpublished.includes(field)))) return;
    const edit = { account_id: account, section, user_id: actor.user.id, at: now() };
    for await (const batch of batches([...new Set(ids)]))
      await db
        .insertInto('content_edits')
        .values(batch.map((item_id) => ({ ...edit, item_id })))
        .onConflict((conflict) =>
          conflict.columns(['account_id', 'section', 'item_id', 'user_id']).doUpdateSet({ at: edit.at }),
        )
        .execute();
  }),

  on(eventsOf('purged'), async ({ db }, { type, ids }) => {
    const edits = db.deleteFrom('content_edits').where('section', '=', type.split('.')[0] as ContentSection);
    for await (const batch of batches(ids)) await edits.where('item_id', 'in', batch).execute();
  }),
];

/** By id. They may be a reseller's people, who have worked in its customer's account. */
export async function namesOfUsers({ db }: Platform, ids: (number | null)[]): Promise<Map<number | null, string>> {
  const names = new Map<number | null, string>();
  const users = acrossAccounts(db).selectFrom('users').select(['id', 'first_name', 'last_name']);
  for await (const batch of batches([...new Set(ids)].filter((id) => id !== null)))
    for (const user of await users.where('id', 'in', batch).execute()) names.set(user.id, fullName(user));
  return names;
}

/** The edits of some items of one section, the latest first. */
export async function editsOf(
  platform: Platform,
  section: ContentSection,
  ids: number[],
): Promise<{ item_id: number; at: number; name: string }[]> {
  const rows = await platform.db
    .selectFrom('content_edits')
    .select(['item_id', 'user_id', 'at'])
    .where('section', '=', section)
    .where('item_id', 'in', ids)
    .orderBy('at', 'desc')
    .execute();
  const names = await namesOfUsers(
    platform,
    rows.map(({ user_id }) => user_id),
  );
  return rows.map(({ item_id, user_id, at }) => ({ item_id, at, name: names.get(user_id) ?? '' }));
}
