import { z } from 'zod';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { filedFields } from '#contract/schemas/filed.ts';
import { audit } from '#server/audit/audit.ts';
import { DONE, route } from '#server/gate/route.ts';
import { invalid, Refusal } from '#server/platform/refusal.ts';
import { findItem, storeItem } from '#server/plugins/items.ts';
import type { Item, Plugin } from '#server/plugins/plugin.ts';
import { sectionOf } from '#server/plugins/section.ts';
import { changeItem } from '#server/sections/editing.ts';
import { inTurn } from '#server/sections/saving.ts';
import { pollSoon } from '#server/services/services.ts';
import { uploadedFile } from '#server/sheets/upload.ts';
import { fields, type Table, table } from '../schema.ts';
import { feedTable, sheetTable } from './reading.ts';

interface Document extends z.infer<typeof fields> {
  /** The columns that every row of the feed last had. An answer without one of them has been reshaped. */
  required: string[];
}

function checked({ document, service_id }: Item<Document>, before: Item<Document>): Document {
  const { columns, rows, path } = document;
  const twice = columns.findIndex((column, index) => columns.indexOf(column) < index);
  if (twice >= 0) throw invalid(`columns.${twice}`, 'validation.column_twice', { name: columns[twice] as string });
  const uneven = rows.findIndex((row) => row.length !== columns.length);
  if (uneven >= 0) throw invalid(`rows.${uneven}`, 'validation.row_width', { max: columns.length });
  return service_id === before.service_id && path === before.document.path ? document : { ...document, required: [] };
}

function inShape({ name, document }: Item<Document>, { columns, rows }: Table): Partial<Document> {
  const missing = document.required.filter((column) => !columns.includes(column));
  if (missing.length > 0) throw new Refusal(422, 'feed.reshaped', { values: { name, columns: missing.join(', ') } });
  const filled = columns.filter((_, index) => rows.every((row) => row[index]));
  return { columns, rows, required: filled.length > 0 ? filled : columns };
}

export const dynamicData: Plugin<Document> = {
  name: 'dynamic_data',
  fields,
  blank: { columns: [], rows: [], path: '', required: [] },
  save: (_, item, before) => checked(item, before),
  sourceOf: (_, { document: { columns, rows } }): Table => ({ columns, rows }),
  service: {
    type: 'feed',
    read: async (_, item, answer) => inShape(item, await feedTable(answer, item.document.path)),
  },

  routes: [
    route({
      method: 'POST',
      path: '/dynamic_data/read',
      summary: 'The table in the multipart `file`, an .xls, .xlsx or CSV. It changes nothing',
      access: ['edit_dynamic_data', 'update_dynamic_data'],
      reply: table,
      handle: async ({ settings }, { request }) => sheetTable(await uploadedFile(request), settings.IMPORT_FORMATS),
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
      path: '/dynamic_data/:id/accept',
      summary: 'Take whatever columns the feed has next',
      access: 'edit_dynamic_data',
      params: idInPath,
      reply: success,
      handle: (context, { params: { id } }) =>
        inTurn(context, dynamicData, async (inner) => {
          const item = await findItem(inner, dynamicData, id);
          await storeItem(inner, dynamicData, { ...item, document: { ...item.document, required: [] } });
          if (item.service_id !== null) await pollSoon(inner, item.service_id, 'feed');
          await audit(inner, 'change', 'dynamic_data', item.name, { fields: ['columns'] });
          return DONE;
        }),
    }),
  ],
};
