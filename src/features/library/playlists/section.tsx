import type { ReactElement } from 'react';
import type { Playlist } from '#contract/schemas/playlist.ts';
import { withoutMissingItems } from '#domain/references.ts';
import { useText } from '#features/kit/host/host.ts';
import { addButton } from '#features/kit/table/add-button.tsx';
import { TextCell } from '#features/kit/table/cells.tsx';
import { Icon } from '#ui/icon.tsx';
import { contentSection } from '../content/content-section.tsx';
import { duplicateAction } from '../content/duplicate.ts';
import { holds } from '../content/holds.ts';
import { NewItemDialog } from '../content/new-item-dialog.tsx';
import { playlists as description } from './description.ts';

function ItemsCell({ item }: { item: Playlist }): ReactElement {
  const t = useText();
  const count = t('content.playlists.items', { count: item.counts?.items ?? 0 });
  return <TextCell text={item.shuffle ? `${count} · ${t('content.playlists.shuffled')}` : count} />;
}

export const playlistsSection = contentSection<Playlist>('playlists', {
  Picture: () => <Icon of={description.icon} />,
  icon: description.icon,
  counted: ['items'],
  columns: [{ id: 'items', label: 'content.playlists.contents', width: 220, Cell: ItemsCell }],
  actions: [
    duplicateAction<Playlist>('playlists', ({ shuffle, items }, remaining) => ({
      shuffle,
      items: withoutMissingItems(items, (section, id) => holds(remaining, section, id)),
    })),
  ],
  Summary: ItemsCell,
  Add: addButton('content.playlists.new', 'add_playlists', NewItemDialog),
});
