import { z } from 'zod';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { filedFields } from '#contract/schemas/filed.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { importOptions } from '#contract/schemas/sheet.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { DONE, route } from '#server/kernel/gate/route.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { invalid, Refusal } from '#server/kernel/platform/refusal.ts';
import { changeItem } from '#server/kernel/sections/editing.ts';
import { disconnectSignal } from '#server/kernel/sections/progress.ts';
import { SHEET_CAPS } from '#server/kernel/sheets/sheets.ts';
import { withUploadedFile } from '#server/kernel/sheets/upload.ts';
import {
  fetchAnswer,
  findItem,
  findService,
  type Item,
  type Plugin,
  pollSoon,
  rewriteZones,
  sectionOf,
  storeItem,
} from '#server/modules/integrations/index.ts';
import { fields, type RevisedTable, revisedTable, type Table, type TableSource, table } from '../schema.ts';
import type { DynamicDataZone } from '../zone/schema.ts';
import { excerpting } from './excerpting.ts';
import { formerColumns, menuWithRenames, renamesOf, retiredAfter, withRenames } from './renames.ts';
import { nextData, type Shape, shapeAccepting, withoutErrors } from './shape.ts';
import { feedWorker } from './worker.ts';

type Document = z.infer<typeof fields> & Shape & TableSource;

const UNSEEN: Shape = { required: [], waived: [] };

function checkTable({ columns, rows }: Table): void {
  const twice = columns.findIndex((column, index) => columns.indexOf(column) < index);
  if (twice >= 0) throw invalid(`columns.${twice}`, 'validation.column_twice', { name: columns[twice] as string });
  const uneven = rows.findIndex((row) => row.length !== columns.length);
  if (uneven >= 0) throw invalid(`rows.${uneven}`, 'validation.row_width', { max: columns.length });
}

/** Has the zones that show a table follow its columns' new names, and gives those. */
async function followRenames(
  context: Context,
  before: Item<Document>,
  after: RevisedTable,
): Promise<Map<string, string>> {
  const renames = renamesOf(before.document, after);
  if (renames.size === 0) return renames;
  await rewriteZones<DynamicDataZone>(context, 'dynamic_data', before.id, (zone) => withRenames(zone, renames));
  await rewriteZones<ZoneOf<'menu'>>(
    context,
    'dynamic_data',
    before.id,
    (zone) => menuWithRenames(zone, renames),
    'menu',
  );
  return renames;
}

async function save(
  context: Context,
  { document, service_id }: Item<Document>,
  before: Item<Document>,
): Promise<Document> {
  checkTable(document);
  await followRenames(context, before, document);
  const sameFeed = service_id === before.service_id && document.path === before.document.path;
  return {
    ...document,
    former_columns: [],
    retired: retiredAfter(before.document, document),
    ...(!sameFeed && UNSEEN),
  };
}

async function findFed(context: Context, id: number): Promise<Item<Document> & { service_id: number }> {
  const { service_id, ...item } = await findItem(context, dynamicData, id);
  if (service_id === null) throw new Refusal(409, 'feed.none');
  return { ...item, service_id };
}

/** Takes the table that someone has seen in place of the last good one. */
async function accepting(context: Context, id: number, seen: RevisedTable): Promise<Partial<Document>> {
  const item = await findFed(context, id);
  checkTable(seen);
  return {
    ...withoutErrors(seen),
    retired: retiredAfter(item.document, seen),
    ...shapeAccepting(item.document, seen, await followRenames(context, item, seen)),
  };
}

export const dynamicData: Plugin<Document> = {
  name: 'dynamic_data',
  fields,
  blank: { columns: [], rows: [], former_columns: [], path: '', ...UNSEEN },
  save,
  sourceOf: (_, { document: { columns, rows, retired } }): TableSource => ({ columns, rows, retired }),
  excerpting,
  service: {
    type: 'feed',
    async read(_, { account_id: account, name, document }, { body, encoding }) {
      const found = await feedWorker.run('feedTable', [body, encoding, document.path], { account });
      const data = nextData(name, document, found);
      return { ...data, retired: retiredAfter(document, data) };
    },
  },

  routes: [
    route({
      method: 'POST',
      path: '/dynamic_data/read',
      summary: 'The table in the multipart `file`, an .xls, .xlsx or CSV. It changes nothing',
      multipart: ['file'],
      access: ['edit_dynamic_data', 'update_dynamic_data'],
      query: importOptions.pick({ encoding: true }),
      reply: table,
      handle: (context, call) =>
        withUploadedFile(context, call.request, (path) =>
          feedWorker.run('uploadedTable', [path, call.query.encoding, context.settings.IMPORT_FORMATS], {
            ...SHEET_CAPS,
            account: context.actor.account.id,
            signal: disconnectSignal(call),
          }),
        ),
    }),

    route({
      method: 'PUT',
      path: '/dynamic_data/:id/rows',
      summary: 'Replace the rows of a table that has no feed, and nothing else of it',
      access: ['update_dynamic_data', 'edit_dynamic_data'],
      params: idInPath,
      body: z.object({ rows: table.shape.rows, version: filedFields.shape.version.optional() }),
      reply: success,
      async handle(context, { params: { id }, body }) {
        if ((await findItem(context, dynamicData, id)).service_id !== null) throw new Refusal(409, 'feed.fed');
        await changeItem(context, sectionOf(dynamicData), id, body);
        return DONE;
      },
    }),

    route({
      method: 'POST',
      path: '/dynamic_data/:id/preview',
      summary: 'What the feed of a table holds now, even if it would be refused. It changes nothing',
      access: 'edit_dynamic_data',
      params: idInPath,
      reply: revisedTable,
      async handle(context, { params: { id }, reply }) {
        const { account_id, service_id, document } = await findFed(context, id);
        await consumeRateLimit(context, 'fetchesPerAccount', account_id);
        const { body, encoding } = await fetchAnswer(context, await findService(context, service_id));
        const claim = { account: account_id, signal: disconnectSignal({ reply }) };
        const { columns, rows } = await feedWorker.run('feedTable', [body, encoding, document.path], claim);
        return { columns, rows, former_columns: formerColumns(document, { columns, rows, former_columns: [] }) };
      },
    }),

    route({
      method: 'POST',
      path: '/dynamic_data/:id/accept',
      summary: 'Take the table of a preview. Without one, take whatever columns the feed has next',
      access: 'edit_dynamic_data',
      params: idInPath,
      body: revisedTable.partial().nullish(),
      reply: success,
      handle: (context, { params: { id }, body }) =>
        withAccountLock(context, async (inner) => {
          const item = await findItem(inner, dynamicData, id);
          const { columns, rows = [], former_columns = [] } = body ?? {};
          const change = columns ? await accepting(inner, id, { columns, rows, former_columns }) : { required: [] };
          await storeItem(inner, dynamicData, { ...item, document: { ...item.document, ...change } });
          if (item.service_id !== null) await pollSoon(inner, item.service_id, 'feed');
          await emit(inner, 'dynamic_data.changed', { ids: [id], label: item.name, fields: ['columns'] });
          return DONE;
        }),
    }),
  ],
};
