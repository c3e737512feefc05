import { ArrowDown, ArrowUp } from 'lucide';
import type { ReactElement } from 'react';
import { columnsOf } from '#contract/reports.ts';
import type { ReportRow } from '#contract/schemas/report.ts';
import { useText } from '#features/kit/host/host.ts';
import { Badge } from '#ui/badge.tsx';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import * as css from './analytics.css.ts';
import { useFormats } from './formats.ts';
import type { Listing } from './listing.ts';

interface Props {
  listing: Listing;
  rows: ReportRow[];
  stale: boolean;
}

/** Each row's bar is measured against the page's longest. */
export function ReportTable({ listing, rows, stale }: Props): ReactElement {
  const t = useText();
  const formats = useFormats();
  const { kind } = listing;
  const { sort, direction } = listing.order.value;
  const columns = columnsOf(kind);
  const most = Math.max(1, ...rows.map(({ plays }) => plays));

  return (
    <table
      className={classes(css.table, stale && css.stale)}
      part="report"
      aria-label={t(`analytics.kinds.${kind}`)}
      aria-busy={stale}
    >
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col" aria-sort={column === sort ? `${direction}ending` : undefined}>
              <button type="button" className={css.sorter} onClick={() => listing.sortBy(column)}>
                {t(column === 'name' ? `analytics.row.${kind}` : `analytics.columns.${column}`)}
                {column === sort && <Icon of={direction === 'asc' ? ArrowUp : ArrowDown} size={14} />}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, deleted, plays, duration, uptime }) => (
          <tr key={id ?? name}>
            <th scope="row">
              {id === null ? formats.day(name) : name} {deleted && <Badge>{t('analytics.deleted')}</Badge>}
            </th>
            <td>
              <span className={css.withBar}>
                <svg className={css.bar} aria-hidden="true">
                  <rect width={`${(100 * plays) / most}%`} height="100%" rx={2} />
                </svg>
                {formats.count(plays)}
              </span>
            </td>
            <td>{formats.duration(duration)}</td>
            {columns.includes('uptime') && <td>{formats.share(uptime)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
