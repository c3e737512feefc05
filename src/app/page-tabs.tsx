import { type ReactElement, useEffect, useRef } from 'react';
import { useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { useMenu } from './menu.ts';
import { trailTo } from './pages.ts';
import * as css from './shell.css.ts';

/** Shown on the settings pages, and on those of the reseller area that are tabs. */
export function PageTabs({ path }: { path: string }): ReactElement | null {
  const t = useText();
  const ref = useRef<HTMLElement>(null);
  const trail = trailTo(path);
  const settings = trail[1]?.section.group === 'settings';
  const current = trail.at(settings ? 1 : -1)?.path;
  // Only the line of tabs moves, where `scrollIntoView` would move a host's page too.
  useEffect(() => {
    const tab = ref.current?.querySelector<HTMLElement>('[aria-current]');
    if (tab) ref.current?.scrollTo(tab.offsetLeft + (tab.offsetWidth - ref.current.offsetWidth) / 2, 0);
  }, [current]);

  const tabs = useMenu().filter(({ group, tab }) => (settings ? group === 'settings' : tab));
  if (!tabs.some((tab) => tab.path === current)) return null;
  return (
    <nav
      ref={ref}
      className={css.tabs}
      part="tabs"
      aria-label={t(settings ? 'shell.account_settings' : 'shell.pages.reseller')}
    >
      {tabs.map(({ path, title, tab = title }) => (
        <Link
          key={path}
          to={{ name: 'path', path }}
          className={css.tab}
          aria-current={path === current ? 'page' : undefined}
        >
          {t(tab)}
        </Link>
      ))}
    </nav>
  );
}
