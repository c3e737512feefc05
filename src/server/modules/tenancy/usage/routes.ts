import {
  type CustomerUsage,
  customerUsageExport,
  customerUsageQuery,
  monthlyUsage,
} from '#contract/schemas/customer-usage.ts';
import { daysOfMonth, totalsOf, utcDay, utcMonth } from '#domain/usage.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { batches, groupedBy } from '#server/kernel/platform/batches.ts';
import { SHEET_TYPES, sendSheet } from '#server/kernel/sheets/downloads.ts';
import { workOf } from '#server/kernel/sheets/work.ts';
import { customersOf } from '../customers/customers.ts';
import { readPeriod } from './periods.ts';
import { refreshUsage } from './recording.ts';

const COLUMNS = ['external_id', 'company_name', 'device_days', 'peak_devices', 'license_days', 'storage'] as const;

/** Of each account that was the reseller's own customer in the month, under the last name that it had then. */
async function usageIn(context: Context, month: string): Promise<CustomerUsage[]> {
  const customers = customersOf(context);
  if (month === utcMonth(context.now())) await refreshUsage(context, await idsOf(customers.select('id')));
  const { first, last: end } = daysOfMonth(month);
  const last = Math.min(end, utcDay(context.now()));
  if (last < first) return [];

  const rows = await context.db
    .selectFrom('usage_periods')
    .selectAll()
    .where('last_day', '>=', first)
    .where('first_day', '<=', last)
    .execute();
  rows.sort((one, other) => one.customer_id - other.customer_id || other.first_day - one.first_day);
  return [...groupedBy(rows.map(readPeriod), ({ customer_id }) => customer_id)].map(([id, periods]) => {
    const own = periods.find(({ source_id }) => source_id === id);
    const names = { external_id: own?.external_id ?? null, company_name: own?.company_name ?? '' };
    return { id, ...names, ...totalsOf(periods, first, last) };
  });
}

export const usageRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/reseller/usage',
    summary: "What each of a reseller's own customers used in a month. A past month never changes",
    access: 'manage_accounts',
    query: customerUsageQuery,
    reply: monthlyUsage,
    handle: async (context, { query: { month = utcMonth(context.now()) } }) => ({
      resources: await usageIn(context, month),
    }),
  }),

  route({
    method: 'GET',
    path: '/reseller/usage/export',
    summary: "A month's usage by customer, as a spreadsheet",
    access: 'manage_accounts',
    query: customerUsageExport,
    produces: SHEET_TYPES,
    async handle(context, call) {
      const { month = utcMonth(context.now()), format } = call.query;
      const { t, decimalComma } = workOf(context, { ...call, query: {} });
      const rows = (await usageIn(context, month)).map((row) => [row.id, ...COLUMNS.map((column) => row[column])]);
      const headings = [
        t('sheets.columns.id'),
        ...COLUMNS.map((column) => t(column === 'storage' ? 'usage.storage_bytes' : `usage.columns.${column}`)),
      ];
      const workbook = { format, title: month, headings, decimalComma };
      return sendSheet(context, call.reply, { name: `usage-${month}`, workbook, rows: batches(rows) });
    },
  }),
];
