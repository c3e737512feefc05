import { BellOff, CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Watched } from '#client/data/watch.ts';
import type { Notifications } from '#contract/schemas/notification.ts';
import { displayTime } from '#domain/time-display.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { reportUnsaved } from '#features/kit/operations/operate.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { Icon } from '#ui/icon.tsx';
import { muted, tightStack } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import * as css from './panels.css.ts';

const ICONS = { success: CircleCheck, warning: TriangleAlert, error: CircleAlert, other: Info };

export function NotificationList({
  watched: { data, error, retry },
}: {
  watched: Watched<Notifications>;
}): ReactElement {
  const host = useHost();
  const t = useText();
  const panel = useRef<HTMLDivElement>(null);
  const all = data.value?.resources;

  // Showing one reads it, but it stays marked as new until the panel closes.
  const fresh = useRef(new Set<number>()).current;
  const unread = all?.filter(({ read }) => !read) ?? [];
  for (const { id } of unread) fresh.add(id);
  const up_to = unread[0]?.id;
  useEffect(() => {
    // On failure they stay unread, which is all that there is to say.
    if (up_to) host.client.post('/notifications/read', { up_to }).then(retry, () => {});
  }, [up_to]);

  function dismiss(id?: number): void {
    panel.current?.focus();
    host.client
      .call('/notification', { method: 'DELETE', query: { id } })
      .then(retry, (failure) => reportUnsaved(host, t, failure));
  }

  return (
    <div ref={panel} tabIndex={-1} className={css.notifications}>
      <div className={css.head}>
        <h2 className={css.heading}>{t('shell.notifications')}</h2>
        {all && all.length > 0 && (
          <Button variant="quiet" onClick={() => dismiss()}>
            {t('bar.dismiss_all')}
          </Button>
        )}
      </div>
      {all && all.length > 0 ? (
        <div className={css.scroller}>
          <ul className={css.list}>
            {all.map(({ id, type, title, body, link, occured_at }) => (
              <li key={id} className={css.notification}>
                <Icon of={ICONS[type]} className={css.typeIcon[type]} />
                <div className={tightStack}>
                  <Link to={{ name: 'path', path: link.replace(/^\/admin/, '') }} className={css.title}>
                    {title}
                  </Link>
                  <p className={muted}>{body}</p>
                  <p className={css.when}>
                    <time dateTime={occured_at}>{displayTime(occured_at)}</time>
                    {fresh.has(id) && <span className={css.fresh}>{t('bar.new')}</span>}
                  </p>
                </div>
                <IconButton icon={X} label={t('bar.dismiss', { title })} onClick={() => dismiss(id)} />
              </li>
            ))}
          </ul>
        </div>
      ) : (
        <div className={css.centred}>
          {all ? (
            <EmptyState icon={BellOff} title={t('bar.no_notifications')}>
              {t('bar.no_notifications_text')}
            </EmptyState>
          ) : error.value ? (
            <ErrorCard error={error.value} onRetry={retry} />
          ) : (
            <Loading label={t('common.loading')} />
          )}
        </div>
      )}
    </div>
  );
}
