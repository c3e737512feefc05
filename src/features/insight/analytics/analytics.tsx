import { ChartColumn } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import type { ReportKind } from '#contract/reports.ts';
import type { ReportSummary } from '#contract/schemas/report.ts';
import { dateOfDay, dayOfDate } from '#domain/days.ts';
import { displayTime } from '#domain/time-display.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { leadsTo, useHost, useText } from '#features/kit/host/host.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { card, muted, stack } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import * as css from './analytics.css.ts';
import { Breakdown } from './breakdown.tsx';
import { Overview } from './overview.tsx';
import { type PeriodChoice, periodOf } from './period.ts';
import { PeriodPicker } from './period-picker.tsx';
import { useReport } from './use-report.ts';

export interface View {
  choice: PeriodChoice;
  kind: ReportKind;
}

function Nothing({ devices: { included, left_out } }: Pick<ReportSummary, 'devices'>): ReactElement {
  const t = useText();
  const host = useHost();
  const remedy = included > 0 ? 'publish' : left_out > 0 ? 'license' : 'register';
  const action = host.client.session.can('view_devices') && leadsTo(host, { name: 'devices' }) && (
    <Button onClick={() => host.navigate({ name: 'devices' })}>{t('analytics.empty.to_devices')}</Button>
  );
  return (
    <div className={card}>
      <EmptyState icon={ChartColumn} title={t('analytics.empty.title')} action={action}>
        {t(`analytics.empty.${remedy}`)}
      </EmptyState>
    </div>
  );
}

export function Analytics({ view, onChange }: { view: View; onChange(view: View): void }): ReactElement {
  const t = useText();
  // A screen to the east may already be counting tomorrow.
  const [lastDay, setLastDay] = useState(0);
  const today = displayTime(Date.now()).slice(0, 10);
  const period = periodOf(view.choice, dateOfDay(Math.max(dayOfDate(today), lastDay)));
  const { reply, stale, error, slow, retry } = useReport<ReportSummary>('summary', period);
  useEffect(() => {
    if (reply?.last_day) setLastDay(dayOfDate(reply.last_day));
  }, [reply]);

  return (
    <div className={css.analytics}>
      <PeriodPicker choice={view.choice} period={period} onChange={(choice) => onChange({ ...view, choice })} />
      {error !== undefined && <ErrorCard error={error} onRetry={retry} />}
      {!reply && error === undefined && <Loading label={t('common.loading')}>{slow && t('common.slow')}</Loading>}
      {reply && reply.devices.left_out > 0 && (
        <Alert tone="info">{t('analytics.left_out', { count: reply.devices.left_out })}</Alert>
      )}
      {reply &&
        (reply.totals.plays === 0 && reply.totals.uptime === null ? (
          <Nothing devices={reply.devices} />
        ) : (
          <>
            <div className={classes(stack, stale && css.stale)} aria-busy={stale}>
              <Overview summary={reply} />
            </div>
            <Breakdown period={period} kind={view.kind} onKindChange={(kind) => onChange({ ...view, kind })} />
            <p className={muted}>{t('analytics.method')}</p>
          </>
        ))}
    </div>
  );
}
