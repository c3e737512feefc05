import { ClipboardCheck } from 'lucide';
import type { ReactElement } from 'react';
import type { Approval } from '#contract/schemas/approval.ts';
import { LoadedPage } from '#features/kit/forms/loaded-page.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import type { PageProps } from '#features/kit/sections/description.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { row } from '#ui/layout.css.ts';
import * as css from './approvals.css.ts';
import { Exchange } from './exchange.tsx';
import { LazyApprovalDialog } from './lazy-approval-dialog.ts';

const PAGE_SIZE = 25;
const BADGES = {
  pending: 'pending',
  approved: 'active',
  returned: 'failed',
  withdrawn: 'disabled',
  replaced: 'disabled',
} as const;

interface Reply {
  resources: Approval[];
  total: number;
}

function Entry({ approval, onOpen }: { approval: Approval; onOpen(): void }): ReactElement {
  const host = useHost();
  const t = useText();
  const { channel, status } = approval;
  const toCorrect = status === 'returned' && !channel.deleted && host.client.session.can('edit_channels');
  return (
    <li className={css.entry}>
      <div className={css.about}>
        <div className={row}>
          <h2 className={css.name}>{channel.name}</h2>
          <Badge type={BADGES[status]}>{t(`approvals.status.${status}`)}</Badge>
          {channel.deleted && <Badge type="disabled">{t('approvals.in_trash')}</Badge>}
        </div>
        <Exchange approval={approval} />
      </div>
      {status === 'pending' && <Button onClick={onOpen}>{t('approvals.open')}</Button>}
      {toCorrect && (
        <Button onClick={() => host.navigate({ name: 'page', section: 'channels', id: channel.id })}>
          {t('approvals.open_channel')}
        </Button>
      )}
    </li>
  );
}

/** The open request is in the page's query, which is how the bell and mail lead to one. */
export function ApprovalsPage({ query, readonly, onQueryChange }: PageProps): ReactElement {
  const t = useText();
  const numberIn = (name: string): number | undefined => Number(/^\d{1,9}$/.exec(query.get(name) ?? '')) || undefined;
  const [request, offset = 0] = [numberIn('request'), numberIn('offset')];
  const status = query.get('status') === 'pending' ? 'pending' : undefined;
  const watched = useWatched<Reply>({
    section: 'approvals',
    path: '/approvals',
    query: { limit: PAGE_SIZE, offset, status },
  });
  const open = (id?: number): void =>
    onQueryChange({ status, offset: offset || undefined, request: id }, { replace: true });
  const turnTo = (first: number): void =>
    onQueryChange({ status, offset: first > 0 ? first : undefined }, { replace: false });
  return (
    <>
      <LoadedPage<Reply> title="shell.pages.approvals" watched={watched}>
        {({ resources, total }) =>
          total === 0 && !status ? (
            <EmptyState icon={ClipboardCheck} title={t('approvals.empty')}>
              {t('approvals.empty_text')}
            </EmptyState>
          ) : (
            <>
              {status && (
                <div className={row}>
                  {t('approvals.only_pending', { count: total })}
                  <Button variant="link" onClick={() => onQueryChange({}, { replace: false })}>
                    {t('approvals.show_all')}
                  </Button>
                </div>
              )}
              <ul className={css.list} aria-label={t('shell.pages.approvals')}>
                {resources.map((approval) => (
                  <Entry key={approval.id} approval={approval} onOpen={() => open(approval.id)} />
                ))}
              </ul>
              <div className={row}>
                {offset > 0 && <Button onClick={() => turnTo(offset - PAGE_SIZE)}>{t('approvals.newer')}</Button>}
                {offset + PAGE_SIZE < total && (
                  <Button onClick={() => turnTo(offset + PAGE_SIZE)}>{t('approvals.older')}</Button>
                )}
              </div>
            </>
          )
        }
      </LoadedPage>
      {request && <LazyApprovalDialog key={request} id={request} readonly={readonly} onClose={() => open()} />}
    </>
  );
}
