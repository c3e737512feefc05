import type { ComponentType, ReactElement } from 'react';
import { type ContentSection, permissionTo } from '#contract/content.ts';
import { isPlugin } from '#contract/plugins.ts';
import type { Filed } from '#contract/schemas/filed.ts';
import { filingActions } from '#features/kit/operations/filing-actions.ts';
import { TagsCell, TimestampCell } from '#features/kit/table/cells.tsx';
import { editAction } from '#features/kit/table/edit-action.ts';
import { NameCell } from '#features/kit/table/name-cell.tsx';
import type { Section } from '#features/kit/table/section.ts';
import { classes } from '#ui/classes.ts';
import * as css from './content.css.ts';
import { WaitingChannels } from './publish-reminder.tsx';

type Own<Item extends Filed> = Pick<Section<Item>, 'icon' | 'columns' | 'Summary' | 'Add'> &
  Partial<Pick<Section<Item>, 'actions' | 'filterable' | 'alsoOn' | 'Above' | 'counted' | 'views'>> & {
    /** Fills the small box before the name. */
    Picture?: ComponentType<{ item: Item }>;
  };

/** The table of media, playlists, layouts, channels or a plugin's items: what they have in common, around what is their own. */
export function contentSection<Item extends Filed>(
  name: ContentSection,
  { Picture, ...own }: Own<Item>,
): Section<Item> {
  const filing = { edit: `edit_${name}`, delete: permissionTo('delete', name) } as const;
  const { Summary } = own;
  const { folder, tags, remove } = filingActions<Item>(filing);

  function Name({ item }: { item: Item }): ReactElement {
    return (
      <>
        {Picture && (
          <span className={classes(css.picture, css.inRow)}>
            <Picture item={item} />
          </span>
        )}
        <NameCell item={item} page={{ name: 'page', section: name, id: item.id }} />
      </>
    );
  }

  return {
    ...own,
    name,
    filing,
    Summary:
      Summary && Picture
        ? (props) => (
            <span className={css.besidePicture}>
              <Summary {...props} />
            </span>
          )
        : Summary,
    path: `/${name}`,
    label: (item) => item.name,
    texts: {
      title: `shell.pages.${name}`,
      count: `content.${name}.count`,
      search: `content.${name}.search`,
      emptyTitle: `content.${name}.empty`,
      emptyText: `content.${name}.empty_text`,
    },
    columns: [
      { id: 'name', label: 'table.name', width: 300, sortable: true, required: true, Cell: Name },
      ...own.columns,
      { id: 'tags', label: 'table.tags', width: 150, Cell: TagsCell },
      {
        id: 'created_at',
        label: 'content.created_at',
        width: 160,
        sortable: true,
        Cell: ({ item }) => <TimestampCell instant={item.created_at} />,
      },
    ],
    filterable: [
      { id: 'name', label: 'table.name', kind: 'text' },
      ...(own.filterable ?? []),
      { id: 'tags', label: 'table.tags', kind: 'text', suggest: 'tags' },
      { id: 'created_at', label: 'content.created_at', kind: 'instant' },
    ],
    actions: [editAction(name, filing.edit), ...(own.actions ?? []), folder, tags, remove],
    Above: own.Above ?? (name === 'channels' || isPlugin(name) ? undefined : () => <WaitingChannels />),
  };
}
