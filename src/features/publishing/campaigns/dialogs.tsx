import { type ReactElement, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { Campaign } from '#contract/schemas/campaign.ts';
import { weekdayName } from '#domain/weekdays.ts';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { muted, strong, tightStack } from '#ui/layout.css.ts';
import { Reach } from './reach.tsx';
import { datesOf } from './status.tsx';

interface Props {
  campaign: Campaign;
  onClose(): void;
}

/** Says what will play, when and where, and publishes that version and no later one. */
export function PublishDialog({ campaign, onClose }: Props): ReactElement {
  const host = useHost();
  const t = useText();
  const [shown] = useState(() => ({ ...campaign }));
  const { id, name, version, days, start_time, end_time, mode, every } = shown;
  const when = [
    datesOf(shown),
    days?.map((day) => weekdayName(host.language.value, day, 'short')).join(', '),
    start_time && `${start_time}–${end_time}`,
  ];

  async function publish(): Promise<void> {
    const call = host.client.call(`/campaigns/${id}/publish`, { method: 'POST', query: { version }, timeout: 0 });
    await call.finally(() => storeOf(host.client).refresh('campaigns'));
    showToast(host, { tone: 'success', title: t('campaigns.publish.done') });
  }

  return (
    <FormDialog
      title={t('campaigns.publish.title')}
      submitLabel={t('content.publish')}
      onSubmit={publish}
      onClose={onClose}
    >
      <div className={tightStack}>
        <p className={strong}>{name}</p>
        <p>
          {t('content.playlists.items', { count: shown.counts?.items ?? shown.items.length })}
          {` · ${t(`campaigns.plays_${mode}`, { count: every })}`}
        </p>
        <p>{when.filter(Boolean).join(' · ')}</p>
      </div>
      <Reach campaign={shown} of="draft" />
      <p className={muted}>{t('campaigns.publish.text')}</p>
    </FormDialog>
  );
}

export function StopDialog({ campaign: { id, name, screens }, onClose }: Props): ReactElement {
  const host = useHost();
  const t = useText();

  async function stop(): Promise<void> {
    await host.client.post(`/campaigns/${id}/stop`).finally(() => storeOf(host.client).refresh('campaigns'));
    showToast(host, { tone: 'success', title: t('campaigns.stop.done') });
  }

  return (
    <FormDialog
      title={t('campaigns.stop.title')}
      submitLabel={t('campaigns.stop.action')}
      destructive
      onSubmit={stop}
      onClose={onClose}
    >
      <p className={strong}>{`${name} · ${t('campaigns.screens.count', { count: screens })}`}</p>
      <p>{t('campaigns.stop.text')}</p>
    </FormDialog>
  );
}
