import { ChevronRight } from 'lucide';
import type { ReactElement } from 'react';
import { leadsTo, useHost, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { placeOf } from '#features/kit/sections/paths.ts';
import { Icon } from '#ui/icon.tsx';
import { trailTo } from './pages.ts';
import * as css from './shell.css.ts';

export function Breadcrumbs({ path }: { path: string }): ReactElement {
  const host = useHost();
  const t = useText();
  const trail = trailTo(path).filter((page) => leadsTo(host, { name: 'path', path: page.path }));
  return (
    <nav className={css.crumbs} aria-label={t('shell.breadcrumbs')}>
      {trail.map((page, index) => [
        index > 0 && <Icon key="separator" of={ChevronRight} size={14} />,
        page.path === placeOf(path).pathname ? (
          <span key={page.path} className={css.crumb} aria-current="page">
            {t(page.title)}
          </span>
        ) : (
          <Link key={page.path} to={{ name: 'path', path: page.path }} className={css.crumb}>
            {t(page.path === '/' ? 'shell.home' : page.title)}
          </Link>
        ),
      ])}
    </nav>
  );
}
