import { SECOND } from '#contract/constants.ts';
import { columnsOf, type ReportColumn } from '#contract/reports.ts';
import type { ReportExport, ReportRow } from '#contract/schemas/report.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { SheetFile } from '#server/kernel/sheets/downloads.ts';
import type { Value } from '#server/kernel/sheets/table.ts';
import type { Work } from '#server/kernel/sheets/work.ts';
import { pageOf } from './reading.ts';

const VALUES: Record<ReportColumn, (row: ReportRow) => Value> = {
  name: ({ name }) => name,
  plays: ({ plays }) => plays,
  duration: ({ duration }) => Math.round(duration / SECOND),
  uptime: ({ uptime }) => (uptime === null ? null : Math.round(uptime * 10_000) / 100),
};

/** All rows of one table, in its order. */
export async function exportReport(
  context: Context,
  { by, format, ...query }: ReportExport,
  { t, decimalComma }: Work,
): Promise<SheetFile> {
  const { resources } = await pageOf(context, by, { ...query, offset: 0, limit: Number.MAX_SAFE_INTEGER });
  const columns = columnsOf(by);
  const withId = <Cell>(id: Cell, cells: Cell[]): Cell[] => (by === 'days' ? cells : [id, ...cells]);

  async function* rows(): AsyncGenerator<Value[][]> {
    for await (const batch of batches(resources)) {
      yield batch.map((row) =>
        withId(
          row.id,
          columns.map((column) => VALUES[column](row)),
        ),
      );
    }
  }
  const headings = withId(
    t('sheets.columns.id'),
    columns.map((column) => t(column === 'name' ? `analytics.row.${by}` : `analytics.sheet.${column}`)),
  );
  const workbook = { format, title: t(`analytics.kinds.${by}`), headings, decimalComma };
  return { name: `report-${by}-${query.from}-${query.to}`, workbook, rows: rows() };
}
