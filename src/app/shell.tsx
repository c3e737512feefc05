import { Menu } from 'lucide';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { MOBILE_BREAKPOINT } from '#contract/constants.ts';
import { profile } from '#features/identity/index.ts';
import { useIdentity, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { placeOf } from '#features/kit/sections/paths.ts';
import { ShellContext } from '#features/kit/sections/shell-context.ts';
import { UploadCorner } from '#features/library/index.ts';
import { TakeoverBanner } from '#features/publishing/index.ts';
import { IconButton } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { useSize } from '#ui/use-size.ts';
import { Breadcrumbs } from './breadcrumbs.tsx';
import { PageTabs } from './page-tabs.tsx';
import { PageView } from './page-view.tsx';
import * as css from './shell.css.ts';
import { Sidebar } from './sidebar.tsx';
import { TopBarControls } from './top-bar/top-bar.tsx';

const VisitBanner = onDemand(() => import('./visit-banner.tsx').then((module) => module.VisitBanner), []);

/** A popover is placed by the window. This tells the shell's own where the shell is in it. */
function publishEdges({ currentTarget }: Event): void {
  const shell = currentTarget as HTMLElement;
  const { top, right, bottom, left } = shell.getBoundingClientRect();
  const { clientWidth } = document.documentElement;
  const edges = { top, left, right: clientWidth - right, bottom: innerHeight - bottom };
  for (const [edge, gap] of Object.entries(edges)) shell.style.setProperty(`--shell-${edge}`, `${Math.max(0, gap)}px`);
}

interface Props {
  path: string;
  /** Within a host's page, which has its own header and main part. */
  embedded?: boolean;
  /** In place of the page. */
  children?: ReactNode;
}

/** The navigation, the top bar and the page at a path: all that the console and `<signage-app>` show to a user. */
export function Shell({ path, embedded, children }: Props): ReactElement {
  const t = useText();
  const identity = useIdentity();
  const { first_name, last_name } = identity.user;
  const shell = useRef<HTMLDivElement>(null);
  const page = useRef<HTMLDivElement>(null);
  const narrow = (useSize(shell, 'offsetWidth') ?? MOBILE_BREAKPOINT) < MOBILE_BREAKPOINT;
  const [Header, Main] = (embedded ? ['div', 'div'] : ['header', 'main']) as ['div', 'div'];

  useLayoutEffect(() => shell.current?.addEventListener('beforetoggle', publishEdges, true), []);
  useLayoutEffect(() => page.current?.scrollTo(0, 0), [placeOf(path).pathname]);

  return (
    <div ref={shell} className={classes(css.shell, embedded && css.embedded, narrow && css.narrow)} part="app">
      <Sidebar path={path} />
      <Header className={css.bar} part="top-bar">
        <IconButton icon={Menu} label={t('shell.menu')} className={css.menuButton} popovertarget="sidebar" />
        <Breadcrumbs path={path} />
        <TopBarControls />
        <Link to={{ name: 'path', path: profile.path }} className={css.user} aria-label={`${first_name} ${last_name}`}>
          <span className={css.avatar} aria-hidden="true">
            {[...first_name][0]}
            {[...last_name][0]}
          </span>
          <span className={css.userName}>{`${first_name} ${last_name}`}</span>
        </Link>
      </Header>
      <div className={css.belowBar}>
        {(identity.account.id !== identity.home.id || identity.ended_visit) && <VisitBanner />}
        <TakeoverBanner />
        <PageTabs path={path} />
      </div>
      <Main ref={page} className={css.main} part="page">
        <ShellContext.Provider value={Shell}>{children || <PageView path={path} />}</ShellContext.Provider>
      </Main>
      <UploadCorner path={path} floating />
    </div>
  );
}
