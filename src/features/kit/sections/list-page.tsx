import type { ComponentType } from 'react';
import { title } from '#ui/layout.css.ts';
import { useText } from '../host/host.ts';
import { narrowed } from '../table/narrowing.ts';
import { ResourceTable, type Scoping } from '../table/resource-table.tsx';
import type { Section } from '../table/section.ts';
import type { PageProps } from './description.ts';
import { tablePage } from './page.css.ts';
import { scopeOf } from './scope.ts';

/** A table's scope lives in the page's query, so that it can be shared and Back undoes it. */
function scopeIn({ query, onQueryChange }: PageProps): Scoping {
  const scope = scopeOf(query);
  return {
    scope,
    // Refining a search is one step in the history, not one for each pause in typing.
    onScopeChange: (next) =>
      onQueryChange(next, { replace: Boolean(scope.search && next.search && next.search !== scope.search) }),
  };
}

export function listPage(whole: Section): ComponentType<PageProps> {
  const harmless = narrowed(whole, { readonly: true });
  return (props) => {
    const section = props.readonly ? harmless : whole;
    return (
      <div className={tablePage}>
        <h1 className={title}>{useText()(section.texts.title)}</h1>
        {section.Above && <section.Above />}
        <ResourceTable section={section} {...scopeIn(props)} />
      </div>
    );
  };
}
