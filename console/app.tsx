import type { ReactElement } from 'react';
import { Redirect, useLocation } from 'wouter';
import type { Namespace } from '#contract/texts.ts';
import { Login } from '#features/auth/login.tsx';
import { ErrorCard } from '#features/host/error-card.tsx';
import { type Host, HostContext, useHost, useText } from '#features/host/host.ts';
import { Loading } from '#ui/spinner.tsx';
import { Theme } from '#ui/theme.tsx';
import { loginAddress, readGuestPath } from './addresses.ts';
import * as css from './app.css.ts';
import { GuestLayout } from './guest-layout.tsx';
import { lazyPage } from './lazy-page.tsx';
import { NotFound } from './notices.tsx';

export const FIRST_TEXTS: Namespace[] = ['common', 'auth', 'shell'];

const Admin = lazyPage(() => import('./admin/admin.tsx').then((module) => module.Admin), []);
const Setup = lazyPage(() => import('#features/auth/setup.tsx').then((module) => module.Setup), ['guest']);

/** Where someone was going when they had to sign in first. It rides in the history entry, not in the address. */
function wantedAddress(): string | undefined {
  return (history.state as { wanted?: string } | null)?.wanted;
}

function Routes(): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  const [path] = useLocation();
  const state = session.state.value;
  const guestPage = readGuestPath(path);

  if (state.name === 'failed') {
    return (
      <main className={css.centred}>
        <ErrorCard error={state.error} onRetry={session.load} />
      </main>
    );
  }
  if (guestPage) {
    if (state.name === 'signed-in') return <Redirect to={wantedAddress() ?? '/admin'} replace />;
    const screen = guestPage.name === 'setup' ? <Setup token={guestPage.token} /> : <Login />;
    return <GuestLayout title={t('auth.login.title')}>{state.name !== 'loading' && screen}</GuestLayout>;
  }
  if (state.name === 'loading') return <Loading label={t('common.loading')} className={css.centred} />;
  if (!/^\/admin(\/|$)/.test(path)) {
    return (
      <main className={css.centred}>
        <NotFound />
      </main>
    );
  }
  if (state.name === 'signed-in') return <Admin key={state.identity.user.id} identity={state.identity} />;
  return (
    <Redirect to={loginAddress(session.branding.value?.uuid)} state={{ wanted: path + location.search }} replace />
  );
}

export function App({ host }: { host: Host }): ReactElement {
  return (
    <HostContext.Provider value={host}>
      <Theme branding={host.client.session.branding.value} lang={host.language.value} className={css.page}>
        <Routes />
      </Theme>
    </HostContext.Provider>
  );
}
