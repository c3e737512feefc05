import type { ReactElement } from 'react';
import type { Campaign, CampaignTiming } from '#contract/schemas/campaign.ts';
import { useText } from '#features/kit/host/host.ts';
import { Badge } from '#ui/badge.tsx';
import * as css from './status.css.ts';

const BADGES = {
  unpublished: 'disabled',
  scheduled: 'pending',
  running: 'active',
  ended: 'default',
  stopped: 'disabled',
} as const;

export function isOnScreens({ status }: Campaign): boolean {
  return status === 'running' || status === 'scheduled';
}

export function datesOf({ start_date, end_date }: CampaignTiming): string {
  return start_date === end_date ? start_date : `${start_date} – ${end_date}`;
}

export function Status({ item, edited }: { item: Campaign; edited?: boolean }): ReactElement {
  const t = useText();
  return (
    <span className={css.status}>
      <Badge type={BADGES[item.status]}>{t(`campaigns.status.${item.status}`)}</Badge>
      {isOnScreens(item) && (item.draft || edited) && <span className={css.changes}>{t('campaigns.changes')}</span>}
    </span>
  );
}
