import { ChevronDown, SearchX } from 'lucide';
import { type ComponentType, type ReactElement, type ReactNode, useState } from 'react';
import { isMissing } from '#client/api-error.ts';
import type { Resource } from '#contract/schemas/section.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { row, title } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import { page } from '../forms/settings-form.css.ts';
import { ErrorCard } from '../host/error-card.tsx';
import { useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import { EDIT } from './edit-action.ts';
import { ActionMenu } from './menus.tsx';
import { useOffered } from './offered.tsx';
import { spacer } from './resource-table.css.ts';
import { type Section, targetOf } from './section.ts';

interface Props<Item extends Resource> {
  section: Section<Item>;
  id: number;
  Badges: ComponentType<{ item: Item }>;
  Body: ComponentType<{ item: Item }>;
}

function Header<Item extends Resource>({ section, item, Badges }: Props<Item> & { item: Item }): ReactElement {
  const t = useText();
  const [overlay, open] = useState<ReactNode>();
  const offer = {
    stage: { section, open, close: () => open(undefined) },
    target: targetOf(item),
    actions: section.actions.filter(({ label }) => label !== EDIT.label),
  };
  const offered = useOffered(offer);
  return (
    <div className={row} part="editor-header">
      <h1 className={title}>{section.label(item)}</h1>
      <Badges item={item} />
      <span className={spacer} />
      {offered.length > 0 && (
        <Button
          icon={ChevronDown}
          aria-haspopup="menu"
          onClick={({ currentTarget }) => open(<ActionMenu {...offer} anchor={currentTarget} />)}
        >
          {t('table.actions')}
        </Button>
      )}
      {overlay}
    </div>
  );
}

/** The page of one row of a table: its name, the row's actions, and a body of the section's own. */
export function ItemPage<Item extends Resource>(props: Props<Item>): ReactElement {
  const { section, id, Body } = props;
  const t = useText();
  const { data, error, retry } = useWatched<{ resource: Item }>({
    section: section.name,
    alsoOn: section.alsoOn,
    path: `${section.path}/${id}`,
  });
  const item = data.value?.resource;
  if (isMissing(error.value)) return <EmptyState icon={SearchX} title={t('editing.page.missing')} titleAs="h1" />;
  return (
    <div className={page}>
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {!item && !error.value && <Loading label={t('common.loading')} />}
      {item && <Header {...props} item={item} />}
      {item && <Body key={id} item={item} />}
    </div>
  );
}
