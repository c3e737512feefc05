import { z } from 'zod';
import { SHEET_FORMATS } from '../sheets.ts';
import { name, success, text } from './basics.ts';
import { taskQuery } from './section.ts';

export const sheetFormat = z.enum(SHEET_FORMATS);

export const exportOptions = z.object({
  format: sheetFormat.default('xls'),
  columns: z.array(name).max(100).optional().describe('In this order, after `id`. By default, all.'),
  sort: text.optional(),
  direction: z.enum(['asc', 'desc']).optional(),
  subfolders: z.boolean().optional().describe("Also the items below the selection's folder."),
});
export type ExportOptions = z.infer<typeof exportOptions>;

export const importRules = z.object({ formats: z.array(sheetFormat), bytes: z.int(), rows: z.int() });
export type ImportRules = z.infer<typeof importRules>;

export const importQuery = taskQuery.extend({
  preview: z.stringbool().optional().describe('Check the file and change nothing.'),
  limit: z.coerce.number().int().min(0).optional().describe('Answer only so many rows, those with errors first.'),
});

const importRow = z.object({
  row: z.int().describe('As a spreadsheet numbers it.'),
  sheet: z.string().optional().describe('Given when the rows come from several sheets.'),
  action: z.enum(['add', 'update', 'none']),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])),
  changes: z.array(z.string()).describe('The columns whose values are new.'),
  errors: z.array(z.object({ column: z.string(), message: z.string() })),
});
export type ImportRow = z.infer<typeof importRow>;

export const importReply = success.extend({
  counts: z.object({ add: z.int(), update: z.int(), none: z.int(), faulty: z.int() }),
  columns: z.array(z.string()).describe('Those that were found.'),
  ignored: z.object({ columns: z.array(z.string()), sheets: z.array(z.string()) }),
  resources: z.array(z.unknown()).describe('The first 1,000 items that were added.'),
  rows: z.array(importRow),
});
export type ImportReply = z.infer<typeof importReply>;
