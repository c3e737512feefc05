import { Bell, MessagesSquare } from 'lucide';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Dashboard } from '#contract/schemas/dashboard.ts';
import type { Notifications } from '#contract/schemas/notification.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { PopUp } from './pop-up.tsx';
import { SearchField } from './search-field.tsx';

const NotificationList = onDemand(async () => (await import('./notification-list.tsx')).NotificationList, ['bar']);
const Contacts = onDemand(async () => (await import('./contacts.tsx')).Contacts, []);

function NotificationBell(): ReactElement {
  const host = useHost();
  const t = useText();
  const watched = useWatched<Notifications>({
    path: '/notifications',
    section: 'notifications',
    // Only so that another language is another reply.
    query: { lng: host.language.value },
  });
  const all = watched.data.value?.resources;
  const unread = all?.filter(({ read }) => !read) ?? [];

  // Those that were waiting when the page opened get no toast.
  const newest = useRef<number | undefined>(undefined);
  useEffect(() => {
    if (!all) return;
    for (const { id, type, title } of unread)
      if (id > (newest.current ?? id))
        showToast(host, { tone: type === 'other' ? 'info' : type === 'error' ? 'warning' : type, title });
    newest.current = Math.max(newest.current ?? 0, all[0]?.id ?? 0);
  }, [all]);

  const title = t('shell.notifications');
  return (
    <PopUp
      icon={Bell}
      title={title}
      label={unread.length > 0 ? t('shell.unread', { number: unread.length }) : title}
      count={unread.length}
    >
      <NotificationList watched={watched} />
    </PopUp>
  );
}

function Support(): ReactElement | null {
  const title = useText()('shell.support');
  const contact = useWatched<Pick<Dashboard, 'contact'>>({ path: '/support' }).data.value?.contact ?? {};
  if (!Object.values(contact).some(Boolean)) return null;
  return (
    <PopUp icon={MessagesSquare} title={title} label={title}>
      <Contacts contact={contact} />
    </PopUp>
  );
}

export function TopBarControls(): ReactElement {
  return (
    <>
      <SearchField />
      <Support />
      <NotificationBell />
    </>
  );
}
