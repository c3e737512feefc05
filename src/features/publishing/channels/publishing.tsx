import { Send } from 'lucide';
import type { ReactElement } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { Channel } from '#contract/schemas/channel.ts';
import { displayTime } from '#domain/time-display.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { type Editing, mediaNames, publishedToast } from '#features/library/index.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { muted } from '#ui/layout.css.ts';
import * as css from './channels.css.ts';
import { StateBadge, stateOf } from './state.tsx';

export function PublishButton({ draft, submission }: Editing<Channel>): ReactElement | null {
  const host = useHost();
  const t = useText();
  if (!host.client.session.can('publish_channels')) return null;

  async function publish(): Promise<void> {
    await draft.save();
    const { resource } = await host.client.post<{ resource: Channel }>(`/channels/${draft.saved.value.id}/publish`);
    storeOf(host.client).refresh('channels');
    showToast(host, publishedToast(t, 1, [resource]));
  }

  return (
    <Button variant="primary" icon={Send} busy={submission.busy.value} onClick={() => submission.run(publish)}>
      {t('content.publish')}
    </Button>
  );
}

export function PublicationStatus({ draft }: Pick<Editing<Channel>, 'draft'>): ReactElement {
  const t = useText();
  const channel = draft.saved.value;
  const { last_published, received } = channel;
  const state = stateOf(channel, draft.dirty.value);
  const count = channel.device_ids.length;
  return (
    <div className={css.status} role="status">
      <StateBadge state={state} />
      {last_published && (
        <p>
          {t('channels.status.published_at', { time: displayTime(last_published) })}
          {count > 0 && ` · ${t('channels.status.received', { received, count })}`}
        </p>
      )}
      {state !== 'waiting' && <p className={muted}>{t(`channels.status.${state}`)}</p>}
    </div>
  );
}

/** What the last publish waits for, and what it did not get. */
export function UnfinishedMedia({ draft }: Pick<Editing<Channel>, 'draft'>): ReactElement {
  const t = useText();
  const { waiting_for, joining_device_ids: joining, left_out, called_off, draft: changed } = draft.saved.value;
  const outcome = called_off ? 'called_off' : 'left_out';
  const joiningNote = joining.length > 0 && t('channels.pending.joining', { count: joining.length });
  const notes = [
    t('channels.pending.text'),
    joiningNote,
    (changed || draft.dirty.value) && t('channels.pending.later_edits'),
  ];
  return (
    <>
      {waiting_for.length > 0 && (
        <Alert tone="info" title={t('channels.pending.title', { names: mediaNames(waiting_for) })}>
          {notes.filter(Boolean).join(' ')}
        </Alert>
      )}
      {left_out.length > 0 && (
        <Alert
          tone={called_off ? 'error' : 'warning'}
          title={t(`channels.${outcome}.title`, { names: mediaNames(left_out) })}
        >
          {t(`channels.${outcome}.text`)} {called_off && joiningNote}
        </Alert>
      )}
    </>
  );
}
