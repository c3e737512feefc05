import type { AuditChange } from '#contract/schemas/audit.ts';
import type { Resource } from '#contract/schemas/section.ts';
import type { Context } from '../gate/actor.ts';
import type { Section } from '../sections/section.ts';

/** As JSON. Enough for a role's permissions, and not for a copy of every layout that was ever saved. */
const LONGEST_VALUE = 2000;
/** What changes unasked, only repeats another field, or is a signed address. */
const UNTRACKED = ['version', 'draft', 'received', 'thumbnail', 'device_id', 'layout_name'];

/** The login and the query of a web address may be secrets. */
function withoutSecrets(_: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.replace(
    /(https?:\/\/)(?:[^/\s]*@)?([^?#\s]*)([?#]\S*)?/gi,
    (_all, scheme, place, query) => `${scheme}${place}${query ? '?…' : ''}`,
  );
}

/** Of the fields that both have, so a secret stays out of the log as long as it is not in `before`. */
export function changesBetween(before: object, after: object): AuditChange[] {
  return Object.entries(after).flatMap(([field, to]) => {
    const from = (before as Record<string, unknown>)[field];
    if (from === undefined || to === undefined) return [];
    const [was, is] = [JSON.stringify(from), JSON.stringify(to)];
    // Looking for secrets in a whole data set would take long, and leave it too long all the same.
    if (was === is || Math.max(was.length, is.length) > 20 * LONGEST_VALUE) return [];
    const [old, fresh] = [from, to].map((value) => JSON.stringify(value, withoutSecrets)) as [string, string];
    return Math.max(old.length, fresh.length) > LONGEST_VALUE
      ? []
      : { field, from: JSON.parse(old), to: JSON.parse(fresh) };
  });
}

/** An item with names for its tags and its folder, since the log outlives their ids. */
async function readable(
  { db }: Context,
  { untracked = [] }: Section,
  item: Resource & { tags?: number[]; folder?: number },
): Promise<object> {
  const namesIn = async (table: 'tags' | 'folders', ids: number[]): Promise<string[]> =>
    (await db.selectFrom(table).select('name').where('id', 'in', ids).orderBy('id').execute()).map(({ name }) => name);
  return {
    ...Object.fromEntries(
      Object.entries(item).filter(([field]) => !UNTRACKED.includes(field) && !untracked.includes(field)),
    ),
    ...(item.tags?.length && { tags: await namesIn('tags', item.tags) }),
    ...(item.folder !== undefined && { folder: item.folder ? (await namesIn('folders', [item.folder]))[0] : '/' }),
  };
}

export function labelOf(section: Section, item: Resource): string {
  return section.label?.(item) ?? (item as Resource & { name: string }).name;
}

/** Notes a few items as the API shows them, which is without secrets. The result gives what has changed since. */
export async function trackChanges(
  context: Context,
  section: Section,
  ids: number[],
): Promise<() => Promise<AuditChange[]>> {
  async function read(): Promise<Map<number, { label: string; values: object }>> {
    const items = new Map<number, { label: string; values: object }>();
    for (const item of (await section.load(context, ids)).sort((one, other) => one.id - other.id))
      items.set(item.id, { label: labelOf(section, item), values: await readable(context, section, item) });
    return items;
  }
  const before = await read();
  return async () => {
    const after = await read();
    return [...before].flatMap(([id, { label, values }]) =>
      changesBetween(values, after.get(id)?.values ?? {}).map((change) =>
        ids.length > 1 ? { item: label, ...change } : change,
      ),
    );
  };
}
