import type { ReactElement } from 'react';
import { leadsTo, useHost, useIdentity } from '#features/kit/host/host.ts';
import type { PageProps } from '#features/kit/sections/description.ts';
import { mayOpen } from '#features/kit/sections/pages.ts';
import { placeOf, withQuery } from '#features/kit/sections/paths.ts';
import { Forbidden, NotFound } from './notices.tsx';
import { pageAt } from './pages.ts';

/** The page at a path, for a user who may open it. */
export function PageView({ path, readonly }: { path: string } & Pick<PageProps, 'readonly'>): ReactElement {
  const host = useHost();
  const identity = useIdentity();
  const page = pageAt(path);
  if (!page || !leadsTo(host, { name: 'path', path })) return <NotFound />;
  if (!mayOpen(identity, page)) return <Forbidden />;
  return (
    <page.View
      id={page.id ?? 0}
      query={placeOf(path).query}
      readonly={readonly}
      onQueryChange={(query, { replace }) =>
        host.navigate({ name: 'path', path: withQuery(page.path, query), replace })
      }
    />
  );
}
