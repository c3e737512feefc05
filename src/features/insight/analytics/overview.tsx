import type { ReactElement } from 'react';
import type { ReportSummary } from '#contract/schemas/report.ts';
import { useText } from '#features/kit/host/host.ts';
import { Card } from '#ui/card.tsx';
import { muted } from '#ui/layout.css.ts';
import * as css from './analytics.css.ts';
import { DayChart } from './day-chart.tsx';
import { useFormats } from './formats.ts';
import { countTicks, shareTicks } from './scale.ts';

/** The period's totals, and its days as charts. */
export function Overview({ summary: { totals, days, devices } }: { summary: ReportSummary }): ReactElement {
  const t = useText();
  const formats = useFormats();
  const figures = [
    [t('analytics.columns.plays'), formats.count(totals.plays)],
    [t('analytics.columns.duration'), formats.duration(totals.duration)],
    [t('analytics.columns.uptime'), formats.share(totals.uptime)],
    [t('analytics.included'), formats.count(devices.included)],
  ];

  return (
    <>
      <dl className={css.figures} part="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt className={muted}>{name}</dt>
            <dd className={css.figure}>{figure}</dd>
          </div>
        ))}
      </dl>
      <div className={css.charts}>
        <Card title={t('analytics.charts.plays')}>
          <DayChart
            label={t('analytics.charts.plays')}
            shape="bars"
            days={days.map(({ date, plays }) => ({ date, value: plays, text: t('analytics.plays', { count: plays }) }))}
            ticks={countTicks(Math.max(...days.map(({ plays }) => plays)))}
            tickText={formats.shortCount}
          />
        </Card>
        <Card title={t('analytics.charts.uptime')}>
          <DayChart
            label={t('analytics.charts.uptime')}
            shape="line"
            days={days.map(({ date, uptime }) => ({
              date,
              value: uptime,
              text:
                uptime === null ? t('analytics.unwatched') : t('analytics.online', { share: formats.share(uptime) }),
            }))}
            ticks={shareTicks(Math.min(...days.map(({ uptime }) => uptime ?? 1)))}
            tickText={formats.share}
          />
        </Card>
      </div>
    </>
  );
}
