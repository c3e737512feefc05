import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { REPORT_COLUMNS, REPORT_KINDS } from '../reports.ts';
import { SHEET_FORMATS } from '../sheets.ts';
import { date } from './basics.ts';

export const period = z.object({
  from: date.describe("The first day, by each device's own calendar."),
  to: date.describe(`The last day. A period has at most ${LIMITS.reportDays} days.`),
});
export type Period = z.infer<typeof period>;

const ordered = period.extend({
  sort: z.enum(REPORT_COLUMNS).default('plays'),
  direction: z.enum(['asc', 'desc']).default('desc'),
});
export type ReportOrder = Omit<z.infer<typeof ordered>, keyof Period>;

export const reportQuery = ordered.extend({
  offset: z.coerce.number().pipe(z.int32().min(0)).default(0),
  limit: z.coerce.number().pipe(z.int().min(1).max(LIMITS.pageSize.max)).default(LIMITS.pageSize.default),
});
export type ReportQuery = z.infer<typeof reportQuery>;

export const reportExport = ordered.extend({ by: z.enum(REPORT_KINDS), format: z.enum(SHEET_FORMATS).default('xls') });
export type ReportExport = z.infer<typeof reportExport>;

export const figures = z.object({
  plays: z.int(),
  duration: z.int().describe('Of all those plays, in milliseconds.'),
  uptime: z.number().nullable().describe('The share of the watched time that was spent online, from 0 to 1.'),
});
export type Figures = z.infer<typeof figures>;

const reportRow = figures.extend({
  id: z.int().nullable().describe('Null for a day.'),
  name: z.string().describe('For a day, its date.'),
  deleted: z.boolean(),
});
export type ReportRow = z.infer<typeof reportRow>;

export const reportPage = z.object({ resources: z.array(reportRow), total: z.int() });
export type ReportPage = z.infer<typeof reportPage>;

export const reportSummary = z.object({
  totals: figures,
  days: z.array(figures.extend({ date })),
  last_day: date
    .nullable()
    .describe('The latest with any figures, whatever the period. For a screen to the east, it may be tomorrow.'),
  devices: z.object({
    included: z.int(),
    left_out: z.int().describe('Those that have no valid licence with analytics now.'),
  }),
});
export type ReportSummary = z.infer<typeof reportSummary>;
