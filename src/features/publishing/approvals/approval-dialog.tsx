import { Check, Undo2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { ApiError } from '#client/api-error.ts';
import { storeOf } from '#client/data/store.ts';
import type { ApprovalInDetail } from '#contract/schemas/approval.ts';
import type { Channel } from '#contract/schemas/channel.ts';
import type { Review } from '#contract/schemas/review.ts';
import { nameList } from '#domain/name-list.ts';
import { Form, type FormValues, SubmitButton } from '#features/kit/forms/form.tsx';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { Modal } from '#features/kit/host/modal.tsx';
import { publishedToast } from '#features/library/index.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { DialogActions } from '#ui/dialog.tsx';
import { Loading } from '#ui/spinner.tsx';
import { ReviewView } from '../review/review-view.tsx';
import { useAnswer } from '../review/use-answer.ts';
import { Exchange } from './exchange.tsx';
import { NoteField } from './note-field.tsx';

const MOST_NAMED = 10;

interface Submitted {
  approval: ApprovalInDetail;
  review?: Review;
  /** Why a pending one has no review. */
  failure?: unknown;
}

function Cautions({ approval }: { approval: ApprovalInDetail }): ReactElement {
  const t = useText();
  const { channel, deleted_content: deleted, published_since } = approval;
  const names = nameList(deleted.slice(0, MOST_NAMED), deleted.length);
  return (
    <>
      {channel.deleted && <Alert tone="warning">{t('approvals.channel_deleted')}</Alert>}
      {deleted.length > 0 && <Alert tone="warning">{t('approvals.content_deleted', { names })}</Alert>}
      {published_since && <Alert tone="warning">{t('approvals.published_since')}</Alert>}
    </>
  );
}

interface Props {
  id: number;
  readonly?: boolean;
  onClose(): void;
}

/** A request beside what the screens have. An approver decides it here, and an editor may withdraw it. */
export function ApprovalDialog({ id, readonly, onClose }: Props): ReactElement {
  const host = useHost();
  const { client } = host;
  const t = useText();
  const path = `/approvals/${id}`;
  const [returning, setReturning] = useState(false);
  // In this order, so that `live_version` is never newer than the comparison.
  const { reply, error, reload } = useAnswer(async (): Promise<Submitted> => {
    const { resource: approval } = await client.call<{ resource: ApprovalInDetail }>(path);
    if (approval.status !== 'pending') return { approval };
    return client.call<Review>(`${path}/changes`).then(
      (review) => ({ approval, review }),
      (failure: unknown) => ({ approval, failure }),
    );
  });
  const { approval, review, failure } = reply ?? {};
  const pending = approval?.status === 'pending';
  const decides = pending && !readonly && client.session.can('publish_channels');
  const withdraws = pending && !readonly && !decides && client.session.can('edit_channels');
  const approvable = decides && review && !approval.channel.deleted && approval.deleted_content.length === 0;

  async function approve({ channel, live_version }: ApprovalInDetail): Promise<void> {
    await client.call(`${path}/approve`, { method: 'POST', query: { live_version } });
    const after = await client.call<{ resource: Channel }>(`/channels/${channel.id}`).catch(() => undefined);
    if (after) storeOf(client).patch('channels', [after.resource]);
    showToast(host, publishedToast(t, 1, after ? [after.resource] : []));
  }

  async function submit({ note }: FormValues): Promise<void> {
    if (!approval) return;
    try {
      if (decides && !returning) await approve(approval);
      else {
        await (decides ? client.post(`${path}/return`, { note }) : client.call(path, { method: 'DELETE' }));
        showToast(host, { tone: 'success', title: t(decides ? 'approvals.returned' : 'approvals.withdrawn') });
      }
    } catch (refusal) {
      if ((refusal as ApiError).status === 409) reload();
      throw refusal;
    } finally {
      for (const section of ['approvals', 'channels'] as const) storeOf(client).refresh(section);
    }
    onClose();
  }

  const title = approval ? t('approvals.title_of', { name: approval.channel.name }) : t('approvals.title');
  return (
    <Modal title={title} width={approval && !pending ? 'medium' : 'wide'} onClose={onClose}>
      <Form onSubmit={submit}>
        {!reply && !error && <Loading label={t('common.loading')} />}
        {approval && <Exchange approval={approval} />}
        {pending && <Cautions approval={approval} />}
        {(error ?? failure) !== undefined && <ErrorCard error={error ?? failure} onRetry={reload} />}
        {approval && review && <ReviewView channel={approval.channel} review={review} />}
        {decides && returning && <NoteField label={t('approvals.return_note')} required />}
        {decides && returning ? (
          <DialogActions key="returning">
            <Button onClick={() => setReturning(false)}>{t('common.cancel')}</Button>
            <SubmitButton icon={Undo2}>{t('approvals.return')}</SubmitButton>
          </DialogActions>
        ) : (
          <DialogActions key="deciding">
            {!approvable && <Button onClick={onClose}>{t('common.close')}</Button>}
            {withdraws && <SubmitButton icon={Undo2}>{t('approvals.withdraw')}</SubmitButton>}
            {decides && (
              <Button icon={Undo2} onClick={() => setReturning(true)}>
                {t('approvals.return')}
              </Button>
            )}
            {approvable && <SubmitButton icon={Check}>{t('approvals.approve')}</SubmitButton>}
          </DialogActions>
        )}
      </Form>
    </Modal>
  );
}
