import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { Forbidden } from '#app/notices.tsx';
import { pageAt, pathOf, sectionNamed } from '#app/pages.ts';
import { Shell } from '#app/shell.tsx';
import { Lapse } from '#features/identity/index.ts';
import { type Destination, HostContext, useIdentity, useText } from '#features/kit/host/host.ts';
import { showLoading } from '#features/kit/host/loading-line.ts';
import { mayOpen } from '#features/kit/sections/pages.ts';
import { LazyTakeoverDialog, loadReview } from '#features/publishing/index.ts';
import { Toaster } from '#ui/toaster.tsx';
import { ADMIN } from './addresses.ts';
import { type ConsoleHost, useConsole } from './host.ts';
import { useTitle } from './title.ts';

const FORBIDDEN = '/forbidden';

/** The host of signed-in pages, which also leads to the sections. */
function withSections(host: ConsoleHost): ConsoleHost {
  const href = (to: Destination): string =>
    to.name === 'guest' ? host.href(to) : ADMIN + pathOf(to).replace(/^\/$/, '');
  return {
    ...host,
    section: sectionNamed,
    loadReview,
    showLoading: (code) => showLoading(document.querySelector('#app > *'), code),
    TakeoverDialog: LazyTakeoverDialog,
    href,
    navigate: (to) => host.open(href(to), { replace: to.name === 'path' && to.replace }),
  };
}

/** Ties the shell to the address bar and the tab's title. */
export function Admin(): ReactElement {
  const outer = useConsole();
  const host = useMemo(() => withSections(outer), [outer]);
  const identity = useIdentity();
  const path = useLocation()[0].slice(ADMIN.length) + useSearch();
  const page = pageAt(path);
  const refused = page ? !mayOpen(identity, page) : path === FORBIDDEN;
  useTitle(useText()(refused ? 'shell.forbidden.title' : (page?.title ?? 'shell.not_found.title')));
  // The next user, or the next account, gets a shell of its own.
  useLayoutEffect(
    () => () => {
      host.toasts.value = [];
    },
    [],
  );

  return (
    <HostContext.Provider value={host}>
      {page && refused && <Redirect to={ADMIN + FORBIDDEN} replace />}
      <Shell path={path}>{refused && <Forbidden />}</Shell>
      <Toaster toasts={host.toasts} />
      <Lapse />
    </HostContext.Provider>
  );
}
