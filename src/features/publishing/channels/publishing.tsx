import { History, Send } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Channel } from '#contract/schemas/channel.ts';
import { displayTime } from '#domain/time-display.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { type Editing, mediaNames, REVIEW_TEXTS } from '#features/library/index.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { muted } from '#ui/layout.css.ts';
import { LazyReviewDialog } from '../review/lazy-review-dialog.ts';
import * as css from './channels.css.ts';
import { StateBadge, stateOf } from './state.tsx';

const HistoryDialog = onDemand(
  () => import('../revisions/history-dialog.tsx').then((module) => module.HistoryDialog),
  REVIEW_TEXTS,
);

/** History, and Publish or Ask for approval, which save the draft and open its review. */
export function PublishingActions({ draft, submission }: Editing<Channel>): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  const [open, setOpen] = useState<'review' | 'history'>();
  const channel = draft.saved.value;
  const publishes = session.can('publish_channels');
  const close = (): void => setOpen(undefined);

  async function review(): Promise<void> {
    await draft.save();
    setOpen('review');
  }

  return (
    <>
      {channel.last_published && (
        <Button icon={History} onClick={() => setOpen('history')}>
          {t('channels.history')}
        </Button>
      )}
      {(publishes || session.can('edit_channels')) && (
        <Button variant="primary" icon={Send} busy={submission.busy.value} onClick={() => submission.run(review)}>
          {t(publishes ? 'content.publish' : 'content.ask_approval')}
        </Button>
      )}
      {open === 'review' && <LazyReviewDialog channels={{ resources: [channel.id] }} only={channel} onClose={close} />}
      {open === 'history' && <HistoryDialog channel={channel} onClose={close} />}
    </>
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
