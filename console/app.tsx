import { type ReactElement, useEffect, useRef } from 'react';
import { Redirect, useLocation } from 'wouter';
import { NotFound } from '#app/notices.tsx';
import { ownerOf } from '#client/session.ts';
import { DEFAULT_PRIMARY_COLOUR } from '#contract/constants.ts';
import type { Namespace } from '#contract/texts.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { LOGIN, stepFor } from '#features/kit/host/guest-steps.ts';
import { HostContext, useText } from '#features/kit/host/host.ts';
import { Loading } from '#ui/spinner.tsx';
import { Theme } from '#ui/theme.tsx';
import { guestAddress } from './addresses.ts';
import * as css from './app.css.ts';
import { readGuestPath } from './guest-paths.ts';
import { GuestRoute } from './guest-route.tsx';
import { type ConsoleHost, useConsole } from './host.ts';
import { lazyPage } from './lazy-page.tsx';
import { useTitle } from './title.ts';

export const FIRST_TEXTS: Namespace[] = ['shell'];

const DEFAULT_ICON = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" fill="${DEFAULT_PRIMARY_COLOUR}"/><path d="M3.5 4.5h9v5h-9zM6 12.5l2-3 2 3" fill="none" stroke="#fff"/></svg>`,
)}`;

const Admin = lazyPage(() => import('./admin.tsx').then((module) => module.Admin), []);

/** A path that is not the console's may be the server's, so it gets a page load before it is called unknown. */
function UnknownPath({ loaded }: { loaded: boolean }): ReactElement | null {
  const { navigationLoading } = useConsole();
  useTitle(useText()('shell.not_found.title'));
  useEffect(() => {
    if (loaded) return;
    navigationLoading.value = true;
    location.reload();
  }, []);
  return <main className={css.centred}>{loaded && <NotFound />}</main>;
}

function Routes(): ReactElement {
  const host = useConsole();
  const { session } = host.client;
  const t = useText();
  const [path] = useLocation();
  const loadedPath = useRef(path).current;
  const wasSignedIn = useRef(false);
  const state = session.state.value;
  const guestPage = readGuestPath(path);
  const loading = <Loading label={t('common.loading')} className={css.centred} />;

  if (state.name === 'failed') {
    return (
      <main className={css.centred}>
        <ErrorCard error={state.error} onRetry={session.load} />
      </main>
    );
  }
  if (guestPage) return <GuestRoute page={guestPage} />;
  if (state.name === 'loading') return loading;
  if (!/^\/admin(\/|$)/.test(path)) return <UnknownPath key={path} loaded={path === loadedPath} />;

  if (state.name === 'signed-in') {
    wasSignedIn.current = true;
    return <Admin key={ownerOf(state)} />;
  }
  // After a log-out, the next person starts at the dashboard.
  host.wantedAddress = wasSignedIn.current ? undefined : path + location.search;
  return <Redirect to={guestAddress(host.client, stepFor(state.obstacle, LOGIN))} replace />;
}

function NavigationProgress(): ReactElement | null {
  const label = useText()('common.loading');
  return useConsole().navigationLoading.value ? (
    <div className={css.progress} role="progressbar" aria-label={label} />
  ) : null;
}

export function App({ host }: { host: ConsoleHost }): ReactElement {
  const branding = host.client.session.branding.value;
  useEffect(() => {
    const icon = branding ? (branding.favicon ?? branding.logo) : branding === null && DEFAULT_ICON;
    if (icon) document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
  }, [branding]);

  return (
    <HostContext.Provider value={host}>
      <Theme branding={branding} lang={host.language.value} className={css.page}>
        <NavigationProgress />
        <Routes />
      </Theme>
    </HostContext.Provider>
  );
}
