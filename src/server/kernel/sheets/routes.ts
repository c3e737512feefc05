import { SHEET_LIMITS } from '#contract/limits.ts';
import { type ImportReply, importQuery, importReply, importRules } from '#contract/schemas/sheet.ts';
import { type Route, route } from '../gate/route.ts';
import { JSON_TYPE } from '../gate/streamed-json.ts';
import { textsIn } from '../platform/texts.ts';
import type { Section } from '../sections/section.ts';
import { downloadRoute, sendSheet } from './downloads.ts';
import { streamImportReply } from './import-reply.ts';
import { importFile } from './importing.ts';
import { withUploadedFile } from './upload.ts';
import { workOf } from './work.ts';

function importRoutes(section: Section): Route[] {
  const { name, sheet } = section;
  const importing = sheet?.importing;
  if (!importing) return [];
  const [path, access] = [`/${name}/import`, importing.permission];

  return [
    route({
      method: 'GET',
      path,
      summary: `The formats and sizes that an import of ${name} takes`,
      access,
      reply: importRules,
      handle: async ({ settings }) => ({
        formats: settings.IMPORT_FORMATS,
        bytes: SHEET_LIMITS.bytes,
        rows: SHEET_LIMITS.rows,
      }),
    }),

    route({
      method: 'GET',
      path: `${path}/template`,
      summary: `An .xls file with the headings for an import of ${name}`,
      produces: ['application/vnd.ms-excel'],
      access,
      async handle(context, { caller, reply }) {
        const t = textsIn(caller.language);
        const columns = Object.values(importing.columns);
        const lines = [t('sheets.help.empty'), ...columns.map(({ heading, help }) => `${t(heading)}: ${t(help)}`)];
        const own = Object.keys((await importing.ownColumns?.(context)) ?? {});
        const headings = [...columns.map(({ heading }) => t(heading)), ...own];
        const notes = { title: t('sheets.help.title'), lines };
        const workbook = { format: 'xls', title: t(sheet.title), headings, notes, decimalComma: false } as const;
        return sendSheet(context, reply, { name: `${name}-template`, workbook, rows: [] });
      },
    }),

    route({
      method: 'POST',
      path,
      summary: `Import ${name} from the multipart field \`file\`, all or none`,
      multipart: ['file'],
      access,
      query: importQuery,
      reply: importReply,
      async handle(context, call) {
        const { query, request, reply } = call;
        const work = workOf(context, call);
        const imported = await withUploadedFile(context, request, (file) =>
          importFile(context, section, importing, { ...query, file }, work),
        );
        const json = streamImportReply(imported, work.t, query.limit);
        return reply.type(JSON_TYPE).send(json) as unknown as ImportReply;
      },
    }),
  ];
}

export function sheetRoutes(sections: Section[]): Route[] {
  return [downloadRoute, ...sections.flatMap(importRoutes)];
}
