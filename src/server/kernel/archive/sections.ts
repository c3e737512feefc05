import { API_BASE } from '#contract/constants.ts';
import { foldersOf } from '../folders/folders.ts';
import type { Context } from '../gate/actor.ts';
import { itemBatches, visible } from '../sections/listing.ts';
import { listOf } from '../sections/lists.ts';
import { filedAmong, type Section } from '../sections/section.ts';
import { trashOf } from '../sections/trash.ts';
import { type ArchiveEntry, listEntry, pagesOf } from './entries.ts';

/** The fields that may hold a signed address on this server, which would open a file to whoever reads the export. */
const SIGNED = ['thumbnail', 'screenshot', 'url'];

function isSigned([field, value]: [string, unknown]): boolean {
  return SIGNED.includes(field) && typeof value === 'string' && value.startsWith(`${API_BASE}/`);
}

async function* itemsOf(context: Context, section: Section): AsyncGenerator<object[]> {
  const own = visible(context, section).select('id').where('account_id', '=', context.actor.account.id);
  for await (const page of pagesOf(own)) {
    const ids = page.map(({ id }) => id);
    // As in a reply, the schema removes what the API does not show.
    for await (const items of itemBatches(context, section, ids))
      yield items.map((item) =>
        Object.fromEntries(
          Object.entries(section.schema.parse(section.withoutSecrets?.(item) ?? item)).filter(
            (field) => !isSigned(field),
          ),
        ),
      );
  }
}

/** The items of every section, with their folders, their trash and the saved lists. */
export function* exportSections(context: Context): Generator<ArchiveEntry> {
  const { sections } = context.registry;
  for (const section of Object.values(sections).filter(({ ofCustomers }) => !ofCustomers))
    yield listEntry(section.name, () => itemsOf(context, section));

  const filed = filedAmong(sections);
  for (const section of filed) yield listEntry(`trash/${section.name}`, () => itemsOf(context, trashOf(section)));
  yield listEntry('folders', async function* () {
    for (const { name } of filed) yield await foldersOf(context, name);
  });
  yield listEntry('lists', async function* () {
    for await (const page of pagesOf(context.db.selectFrom('lists').selectAll()))
      yield page.map((row) => ({ ...listOf(row), user_id: row.user_id }));
  });
}
