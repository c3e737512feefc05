import { Trash2, Undo2 } from 'lucide';
import { type ReactElement, useMemo, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { Channel } from '#contract/schemas/channel.ts';
import type { Revision, Snapshot } from '#contract/schemas/review.ts';
import { referencesOfChannel } from '#domain/references.ts';
import { displayTime } from '#domain/time-display.ts';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { createSubmission } from '#features/kit/forms/submission.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { describeFailure } from '#features/kit/host/failures.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { Modal } from '#features/kit/host/modal.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { sizeText } from '#features/kit/table/size-text.ts';
import { Alert } from '#ui/alert.tsx';
import { Badge } from '#ui/badge.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { muted, row, stack } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import { ComparisonView } from '../review/comparison-view.tsx';
import * as css from '../review/review.css.ts';
import { SnapshotView } from '../review/snapshot-view.tsx';

const SHOWN_AT_ONCE = 6;

interface Props {
  channel: Channel;
  onClose(): void;
}

const pathOf = (channel: Channel, { id }: Revision): string => `/channels/${channel.id}/revisions/${id}`;

/** Its default layout, or else that of its first rule. */
function Thumbnail({ snapshot }: { snapshot: Snapshot | undefined }): ReactElement {
  const first = snapshot && referencesOfChannel(snapshot.publication).layouts?.[0];
  const layout = snapshot?.publication.layouts.find(({ id }) => id === first);
  return (
    <div className={css.thumbnail}>
      {snapshot && layout ? <SnapshotView layout={layout} snapshot={snapshot} /> : <div className={css.blank} />}
    </div>
  );
}

function AgainstLive({
  channel,
  live,
  snapshot,
}: {
  channel: Channel;
  live: Revision;
  snapshot?: Snapshot;
}): ReactElement {
  const t = useText();
  const { data, error, retry } = useWatched<Snapshot>({ path: pathOf(channel, live) });
  if (!data.value && error.value) return <ErrorCard error={error.value} onRetry={retry} />;
  if (!data.value || !snapshot) return <Loading label={t('common.loading')} />;
  return (
    <>
      <p className={muted}>{t('review.history.against_live')}</p>
      <ComparisonView channel={channel} before={data.value} after={snapshot} />
    </>
  );
}

function DropDialog({ channel, revision, onClose }: Props & { revision: Revision }): ReactElement {
  const { client, language } = useHost();
  const t = useText();
  async function drop(): Promise<void> {
    await client.call(pathOf(channel, revision), { method: 'DELETE' });
    storeOf(client).refresh('channels');
  }
  const title = t('review.history.drop_of', { time: displayTime(revision.published_at) });
  return (
    <FormDialog title={title} submitLabel={t('review.history.drop')} destructive onSubmit={drop} onClose={onClose}>
      <p>
        {t('review.history.drop_text')}{' '}
        {revision.size > 0
          ? t('review.history.frees', { size: sizeText(revision.size, language.value) })
          : t('review.history.frees_nothing')}
      </p>
    </FormDialog>
  );
}

function RevisionRow({
  channel,
  revision,
  live,
  onClose,
}: Props & { revision: Revision; live: Revision }): ReactElement {
  const host = useHost();
  const { client, language } = host;
  const t = useText();
  const [open, setOpen] = useState(false);
  const [dropping, setDropping] = useState(false);
  const restoring = useMemo(createSubmission, []);
  const { data, error, retry } = useWatched<Snapshot>({ path: pathOf(channel, revision) });
  const { published_at, user_name, restored_from, size } = revision;
  const time = displayTime(published_at);
  const facts = [
    user_name,
    restored_from && t('review.history.restored_from', { time: displayTime(restored_from) }),
    size > 0 && t('review.history.holds', { size: sizeText(size, language.value) }),
  ];

  async function restore(): Promise<void> {
    const { resource } = await client.post<{ resource: Channel }>(`${pathOf(channel, revision)}/restore`);
    storeOf(client).patch('channels', [resource]);
    storeOf(client).refresh('channels');
    showToast(host, {
      tone: 'success',
      title: t('review.history.restored', { time }),
      text: t('review.history.draft_kept'),
    });
    onClose();
  }

  return (
    <li className={css.entry}>
      <div className={css.revision}>
        <Thumbnail snapshot={data.value} />
        <div className={css.about}>
          <h3 className={css.name}>{time}</h3>
          <span className={css.small}>{facts.filter(Boolean).join(' · ')}</span>
          {revision.live && <Badge type="active">{t('review.history.live')}</Badge>}
        </div>
        {!revision.live && (
          <div className={row}>
            <Button variant="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
              {t('review.history.compare')}
            </Button>
            {client.session.can('publish_channels') && (
              <>
                <Button icon={Undo2} busy={restoring.busy.value} onClick={() => restoring.run(restore)}>
                  {t('review.history.restore')}
                </Button>
                <IconButton
                  icon={Trash2}
                  label={t('review.history.drop_of', { time })}
                  onClick={() => setDropping(true)}
                />
              </>
            )}
          </div>
        )}
      </div>
      {restoring.error.value !== undefined && (
        <Alert tone="error">{describeFailure(t, restoring.error.value).text}</Alert>
      )}
      {open &&
        (error.value && !data.value ? (
          <ErrorCard error={error.value} onRetry={retry} />
        ) : (
          <AgainstLive channel={channel} live={live} snapshot={data.value} />
        ))}
      {dropping && <DropDialog channel={channel} revision={revision} onClose={() => setDropping(false)} />}
    </li>
  );
}

/** A channel's last publications, each one click from the screens. */
export function HistoryDialog(props: Props): ReactElement {
  const { channel, onClose } = props;
  const t = useText();
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const path = `/channels/${channel.id}/revisions`;
  const { data, error, retry } = useWatched<{ resources: Revision[] }>({ section: 'channels', path });
  const revisions = data.value?.resources ?? [];
  return (
    <Modal title={t('review.history.title', { name: channel.name })} width="medium" onClose={onClose}>
      <div className={stack}>
        <p className={muted}>{t('review.history.text')}</p>
        {channel.waiting_for.length > 0 && <Alert tone="info">{t('review.history.cancels')}</Alert>}
        {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
        {!data.value && !error.value && <Loading label={t('common.loading')} />}
        <ol className={css.list} aria-label={t('channels.history')}>
          {revisions.slice(0, most).map((revision) => (
            <RevisionRow key={revision.id} {...props} revision={revision} live={revisions[0] as Revision} />
          ))}
        </ol>
        {revisions.length > most && (
          <Button onClick={() => setMost(most + SHOWN_AT_ONCE)}>{t('review.history.earlier')}</Button>
        )}
      </div>
    </Modal>
  );
}
