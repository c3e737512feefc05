import { sql } from 'kysely';
import type { DeviceField, DeviceFieldUsage } from '#contract/schemas/device-field.ts';
import type { Targeting } from '#contract/schemas/section.ts';
import { placeholderOf } from '#domain/device-fields.ts';
import { textsLike } from '#server/kernel/database/sizes.ts';
import { type Context, meets, wholeAccount } from '#server/kernel/gate/actor.ts';
import { keysInFilter } from './filtering.ts';

const MOST_NAMED = 10;

/** The ids of all users' saved lists that filter by a field. */
export async function listsUsing({ db }: Context, key: string): Promise<number[]> {
  const lists = await db
    .selectFrom('lists')
    .select(['id', 'filter'])
    .where('section', '=', 'devices')
    .where('filter', 'like', `%fields.${key} %`)
    .execute();
  return lists.filter(({ filter }) => keysInFilter(filter).includes(key)).map(({ id }) => id);
}

/** Those whose draft or publication filters by a field. */
export async function campaignsUsing(whole: Context, key: string): Promise<{ id: number; published: boolean }[]> {
  const names = (audience: string | null): boolean =>
    keysInFilter((JSON.parse(audience ?? 'null') as Targeting | null)?.selection?.filter).includes(key);
  const campaigns = await whole.db
    .selectFrom('campaigns')
    .select(['id', 'audience', 'published_audience', 'deleted_at'])
    .where(sql`lower(coalesce(audience, '') || coalesce(published_audience, ''))`, 'like', `%fields.${key}%`)
    .execute();
  return campaigns.flatMap(({ id, audience, published_audience, deleted_at }) => {
    const published = names(published_audience);
    return published || (deleted_at === null && names(audience)) ? { id, published } : [];
  });
}

async function itemsUsing({ db }: Context, table: 'layouts' | 'media', key: string): Promise<{ id: number }[]> {
  const pattern = `%${placeholderOf(key).replaceAll('_', '!_')}%`;
  const holds = sql<boolean>`${sql.ref(table === 'media' ? 'url' : 'zones')} like ${pattern} escape '!'`;
  return db.selectFrom(table).select('id').where('deleted_at', 'is', null).where(holds).execute();
}

async function templatesUsing({ db }: Context, key: string): Promise<{ id: number }[]> {
  const placeholder = placeholderOf(key);
  const found: { id: number }[] = [];
  for await (const { id, text } of textsLike(db, 'templates', 'canvas', `%${placeholder}%`))
    if (text.includes(placeholder)) found.push({ id });
  return found;
}

/** It counts in all folders, and names only what the actor may see. */
export async function usageOf(own: Context, { id, key }: DeviceField): Promise<DeviceFieldUsage> {
  const whole = wholeAccount(own);
  async function named(
    table: 'layouts' | 'templates' | 'media' | 'campaigns',
    items: { id: number }[],
  ): Promise<DeviceFieldUsage['media']> {
    const ids = items.slice(0, MOST_NAMED).map((item) => item.id);
    const visible = own.db.selectFrom(table).select('name').where('id', 'in', ids).orderBy('name_sort');
    const rows = ids.length > 0 && meets(own.actor, own.registry.sections[table].view) ? await visible.execute() : [];
    return { count: items.length, names: rows.map(({ name }) => name) };
  }
  const values = own.db
    .selectFrom('device_values')
    .select(sql<number>`count(*)`.as('count'))
    .where('field_id', '=', id);
  const campaigns = await campaignsUsing(whole, key);
  return {
    devices: (await values.executeTakeFirstOrThrow()).count,
    lists: (await listsUsing(whole, key)).length,
    layouts: await named('layouts', await itemsUsing(whole, 'layouts', key)),
    templates: await named('templates', await templatesUsing(whole, key)),
    media: await named('media', await itemsUsing(whole, 'media', key)),
    campaigns: await named('campaigns', campaigns),
    published: campaigns.some(({ published }) => published),
  };
}
