import { ArrowLeft } from 'lucide';
import { type ReactElement, useMemo } from 'react';
import { PageView } from '#app/page-view.tsx';
import { pageAt, pathOf, publicName, sectionNamed } from '#app/pages.ts';
import { type Destination, type Host, HostContext, useHost, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { Icon } from '#ui/icon.tsx';
import * as css from './in-place.css.ts';
import type { PageNavigation } from './types/events.js';

export { loadReview } from '#features/publishing/index.ts';

/** A destination as the host is told it. */
export function navigationTo(to: Destination): PageNavigation {
  const path = pathOf(to);
  const page = pageAt(path);
  const named = to.name === 'dashboard' || to.name === 'devices' || to.name === 'device';
  return {
    ...(named ? to : { name: 'page' }),
    path,
    section: page && publicName(page.section),
    ...(page?.id && { id: page.id }),
    replace: to.name === 'path' && to.replace === true,
  };
}

interface Props {
  path: string;
  /** The path of the page that it was opened from. */
  back: string;
  readonly?: boolean;
}

/** An editor, or another section's page, in the place of an element's own. */
export function InPlace({ path, back, readonly }: Props): ReactElement {
  const outer = useHost();
  const t = useText();
  const host = useMemo((): Host => ({ ...outer, section: sectionNamed }), [outer]);
  return (
    <HostContext.Provider value={host}>
      <div className={css.frame}>
        <Link to={{ name: 'path', path: back }} className={css.back} part="back">
          <Icon of={ArrowLeft} />
          {t('shell.back', { title: t(pageAt(back)?.title ?? 'shell.home') })}
        </Link>
        <PageView path={path} readonly={readonly} />
      </div>
    </HostContext.Provider>
  );
}
