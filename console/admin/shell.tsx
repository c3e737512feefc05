import { ChevronRight, LogOut, Menu } from 'lucide';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import type { Identity } from '#contract/schemas/auth.ts';
import { Lapse } from '#features/auth/lapse.tsx';
import { BrandLogo } from '#features/host/brand-logo.tsx';
import { describeFailure } from '#features/host/failures.ts';
import { showToast, useHost, useText } from '#features/host/host.ts';
import { IconButton } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { Toaster } from '#ui/toaster.tsx';
import { useConsole } from '../host.ts';
import { ADMIN_PAGES, type AdminPage, PROFILE_PATH } from './pages.ts';
import * as css from './shell.css.ts';

/** The page at a path and those above it, from the top down. */
function trailTo(path: string): AdminPage[] {
  const id = /\d+$/.exec(path)?.[0] ?? '';
  const pages = ADMIN_PAGES.map((page) => ({ ...page, path: page.path.replace(':id', id) }));
  return pages.filter((page) => `${path}/`.startsWith(`${page.path}/`));
}

function Sidebar({ identity }: { identity: Identity }): ReactElement {
  const host = useConsole();
  const { session } = host.client;
  const t = useText();
  const [path] = useLocation();
  const ref = useRef<HTMLElement>(null);
  useEffect(() => void ref.current?.togglePopover(false), [path]);

  async function logOut(): Promise<void> {
    try {
      await session.signOut();
    } catch (error) {
      showToast(host, { tone: 'error', title: t('shell.log_out_failed'), text: describeFailure(t, error).text });
    }
  }

  const current = path === '/admin' ? path : trailTo(path)[1]?.path;
  return (
    <nav ref={ref} id="sidebar" popover="auto" className={css.sidebar} aria-label={t('shell.menu')}>
      <div className={css.logo}>
        <BrandLogo width={160} />
      </div>
      {ADMIN_PAGES.map(
        ({ path, title, icon, permission }) =>
          icon &&
          (!permission || session.can(permission)) && (
            <Link key={path} to={path} className={css.item} aria-current={path === current ? 'page' : undefined}>
              <Icon of={icon} />
              {t(title)}
            </Link>
          ),
      )}
      <p className={css.company}>{identity.account.company_name}</p>
      <button type="button" className={css.item} onClick={() => host.departures.attempt(logOut)}>
        <Icon of={LogOut} />
        {t('common.log_out')}
      </button>
    </nav>
  );
}

function Breadcrumbs(): ReactElement {
  const t = useText();
  const [path] = useLocation();
  return (
    <nav className={css.crumbs} aria-label={t('shell.breadcrumbs')}>
      {trailTo(path).map((page, index) => [
        index > 0 && <Icon key="separator" of={ChevronRight} size={14} />,
        page.path === path ? (
          <span key={page.path} className={css.crumb} aria-current="page">
            {t(page.title)}
          </span>
        ) : (
          <Link key={page.path} to={page.path} className={css.crumb}>
            {index === 0 ? t('shell.home') : t(page.title)}
          </Link>
        ),
      ])}
    </nav>
  );
}

export function Shell({ identity, children }: { identity: Identity; children: ReactNode }): ReactElement {
  const { toasts } = useHost();
  const t = useText();
  const { first_name, last_name } = identity.user;

  return (
    <div className={css.shell}>
      <Sidebar identity={identity} />
      <header className={css.bar}>
        <IconButton icon={Menu} label={t('shell.menu')} className={css.menuButton} popovertarget="sidebar" />
        <Breadcrumbs />
        <Link to={PROFILE_PATH} className={css.user} aria-label={`${first_name} ${last_name}`}>
          <span className={css.avatar} aria-hidden="true">
            {[...first_name][0]}
            {[...last_name][0]}
          </span>
          <span className={css.userName}>{`${first_name} ${last_name}`}</span>
        </Link>
      </header>
      <main className={css.main}>{children}</main>
      <Toaster toasts={toasts} />
      <Lapse />
    </div>
  );
}
