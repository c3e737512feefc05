import { z } from 'zod';
import type { Resource } from '#contract/schemas/section.ts';
import { type ExportOptions, exportOptions, importOptions } from '#contract/schemas/sheet.ts';
import type { Context } from '../gate/actor.ts';
import type { Call } from '../gate/route.ts';
import type { OperationRequest } from '../sections/operations.ts';
import type { Section } from '../sections/section.ts';
import { exportItems } from './exporting.ts';
import { importFile } from './importing.ts';
import { workOf } from './work.ts';

const inlineFile = importOptions.extend({
  file: z.base64().describe('A small file, in base 64. Upload a larger one.'),
});

/** The `data` of a section's `export` and `import`. Unlike other operations, they do not run in one transaction. */
export function sheetOperations({ sheet }: Section): Record<string, { data: z.ZodType }> {
  return {
    ...(sheet && { export: { data: exportOptions.nullish().transform((data) => data ?? exportOptions.parse({})) } }),
    ...(sheet?.importing && { import: { data: inlineFile } }),
  };
}

/** Undefined for any other operation. */
export async function runSheetOperation(
  context: Context,
  section: Section,
  call: Call<OperationRequest, { task?: string }>,
): Promise<{ count: number; url?: string; resources?: Resource[] } | undefined> {
  const { sheet } = section;
  const { operation, data } = call.body;
  if (operation === 'export' && sheet)
    return exportItems(context, section, sheet, call.body, data as ExportOptions, workOf(context, call));
  if (operation !== 'import' || !sheet?.importing) return undefined;
  const given = data as z.infer<typeof inlineFile>;
  const upload = { ...given, file: Buffer.from(given.file, 'base64') };
  const { counts, resources } = await importFile(context, section, sheet.importing, upload, workOf(context, call));
  return { count: counts.add + counts.update, resources };
}
