import { KeyRound, Monitor } from 'lucide';
import type { ReactElement } from 'react';
import type { Dashboard, LicenseTerm } from '#contract/schemas/dashboard.ts';
import type { TextKey } from '#contract/texts.ts';
import { type Destination, useHost, useIdentity, useServerAddress, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { withQuery } from '#features/kit/sections/paths.ts';
import { Alert } from '#ui/alert.tsx';
import { muted } from '#ui/layout.css.ts';
import { Card } from './card.tsx';
import * as css from './dashboard.css.ts';

function Figure({ label, count, to }: { label: TextKey; count: number; to?: Destination }): ReactElement {
  const { language } = useHost();
  const content = (
    <>
      <span className={css.number}>{count.toLocaleString(language.value)}</span> {useText()(label)}
    </>
  );
  return to ? (
    <Link to={to} className={css.figure}>
      {content}
    </Link>
  ) : (
    <p className={css.figure}>{content}</p>
  );
}

export function DevicesCard({ data: { deviceCounts } }: { data: Dashboard }): ReactElement | null {
  const server = useServerAddress();
  const t = useText();
  if (!deviceCounts) return null;

  const { total_devices: total, total_online: online, total_offline: offline } = deviceCounts;
  return (
    <Card title="dashboard.devices.title" icon={Monitor} wide>
      <div className={css.figures}>
        <Figure label="dashboard.devices.total" count={total} to={{ name: 'devices' }} />
        <Figure label="dashboard.devices.online" count={online} to={{ name: 'devices', filter: 'status eq online' }} />
        <Figure
          label="dashboard.devices.offline"
          count={offline}
          to={{ name: 'devices', filter: 'status eq offline' }}
        />
      </div>
      {total === 0 ? (
        <p className={muted}>{t('dashboard.devices.first', { server })}</p>
      ) : (
        <div className={css.meter}>
          <div className={css.meterFill} style={{ width: `${(100 * online) / total}%` }} />
        </div>
      )}
    </Card>
  );
}

function sum(terms: LicenseTerm[]): number {
  return terms.reduce((total, { count }) => total + count, 0);
}

export function LicensesCard({ data }: { data: Dashboard }): ReactElement {
  const t = useText();
  const { active, expiring, required, unlicensed_devices: unlicensed } = data.licenseCounts;
  const nextEnd = required && active[0]?.last_day;
  const mayList = useIdentity().role.view_subscription;
  const listOf = (status: string): Destination | undefined =>
    mayList
      ? { name: 'path', path: withQuery('/account/subscriptions', { filter: `status eq ${status}` }) }
      : undefined;

  return (
    <Card title="dashboard.licenses.title" icon={KeyRound}>
      <div className={css.figures}>
        <Figure label="dashboard.licenses.active" count={sum(active)} to={listOf('active')} />
        <Figure label="dashboard.licenses.expired" count={sum(expiring.expired)} to={listOf('expired')} />
      </div>
      {unlicensed > 0 && (
        <Alert tone="warning">
          <Link to={{ name: 'devices', filter: 'license_status ne active' }} className={css.unlicensed}>
            {t('dashboard.licenses.unlicensed', { count: unlicensed })}
          </Link>
        </Alert>
      )}
      {!required && <p className={muted}>{t('dashboard.licenses.not_required')}</p>}
      {nextEnd && <p className={css.date}>{t('dashboard.licenses.next_end', { date: nextEnd })}</p>}
    </Card>
  );
}
