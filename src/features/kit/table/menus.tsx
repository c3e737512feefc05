import { Check, Pencil, Trash2, UsersRound } from 'lucide';
import type { ReactElement } from 'react';
import type { Folder, Resource } from '#contract/schemas/section.ts';
import type { Anchor } from '#ui/anchor.ts';
import { Menu, type MenuItem } from '#ui/menu.tsx';
import { FolderDialog } from '../folders/folder-controls.tsx';
import { useIdentity, useText } from '../host/host.ts';
import { onDemand } from '../host/on-demand.tsx';
import { type Offer, useOffered } from './offered.tsx';
import { useTable } from './table.ts';

const DeleteFolderDialog = onDemand(
  () => import('../folders/folder-dialogs.tsx').then((module) => module.DeleteFolderDialog),
  ['editing', 'dependents'],
);
const ShareDialog = onDemand(
  () => import('../folders/share-dialog.tsx').then((module) => module.ShareDialog),
  ['editing'],
);

export function ActionMenu<Item extends Resource>({
  anchor,
  ...offer
}: Offer<Item> & { anchor: Anchor }): ReactElement {
  return (
    <Menu label={useText()('table.actions')} anchor={anchor} items={useOffered(offer)} onClose={offer.stage.close} />
  );
}

export function FolderMenu({ folder, anchor }: { folder: Folder; anchor: Anchor }): ReactElement {
  const t = useText();
  const { open, close } = useTable();
  const share = {
    label: t('table.share_folder'),
    icon: UsersRound,
    select: () => open(<ShareDialog folder={folder} />),
  };
  const items: MenuItem[] = [
    { label: t('table.edit_folder'), icon: Pencil, select: () => open(<FolderDialog folder={folder} />) },
    ...(useIdentity().user.items_shareable ? [share] : []),
    {
      label: t('table.delete_folder'),
      icon: Trash2,
      destructive: true,
      select: () => open(<DeleteFolderDialog folder={folder} />),
    },
  ];
  return <Menu label={t('table.actions')} anchor={anchor} items={items} onClose={close} />;
}

export function SortMenu({ anchor }: { anchor: Anchor }): ReactElement {
  const t = useText();
  const { arrangement, close } = useTable();
  const items = arrangement.columns.value
    .filter(({ sortable }) => sortable)
    .map(({ id, label, title }) => ({
      label: title ?? t(label),
      icon: id === arrangement.sorting.value.id ? Check : undefined,
      select: () => arrangement.sortBy(id),
    }));
  return <Menu label={t('table.sort')} anchor={anchor} items={items} onClose={close} />;
}
