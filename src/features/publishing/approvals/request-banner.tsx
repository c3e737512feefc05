import { type ReactElement, useState } from 'react';
import type { Approval } from '#contract/schemas/approval.ts';
import { displayTime } from '#domain/time-display.ts';
import { useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { LazyApprovalDialog } from './lazy-approval-dialog.ts';

/** A channel's pending request, or the one that was sent back until something newer is asked for or published. */
export function RequestBanner({ channel }: { channel: number }): ReactElement {
  const t = useText();
  // The dialog keeps the request that it was opened for, even if a newer one comes.
  const [open, setOpen] = useState<number>();
  const query = { channel_id: channel, limit: 1 };
  const { data } = useWatched<{ resources: Approval[] }>({ section: 'approvals', path: '/approvals', query });
  const request = data.value?.resources[0];
  const someone = t('approvals.deleted_user');
  return (
    <>
      {request?.status === 'pending' && (
        <Alert
          tone="info"
          title={t('approvals.banner.pending')}
          action={<Button onClick={() => setOpen(request.id)}>{t('approvals.open')}</Button>}
        >
          {t('approvals.banner.pending_text', {
            name: request.user_name ?? someone,
            time: displayTime(request.requested_at),
          })}
        </Alert>
      )}
      {request?.status === 'returned' && !request.published_since && (
        <Alert tone="warning" title={t('approvals.banner.returned', { name: request.decided_by ?? someone })}>
          {request.answer}
        </Alert>
      )}
      {open && <LazyApprovalDialog id={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
