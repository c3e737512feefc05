import { ChevronDown, ChevronRight, Ellipsis, FolderPlus, House } from 'lucide';
import { type ReactElement, useState } from 'react';
import { ROOT_FOLDER } from '#contract/constants.ts';
import type { Folder } from '#contract/schemas/section.ts';
import { pathTo } from '#domain/folder-tree.ts';
import { anchorAt } from '#ui/anchor.ts';
import { IconButton } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { FolderDialog, FolderIcon, useFolderDrop } from '../folders/folder-controls.tsx';
import { useText } from '../host/host.ts';
import { LazyFolderMenu } from './lazy-controls.ts';
import * as css from './side-panel.css.ts';
import { useTable } from './table.ts';

const INDENT = 14;

function Branches({ parent, depth }: { parent: number; depth: number }): ReactElement {
  const children = useTable().folders.value?.filter(({ parent_folder }) => parent_folder === parent);
  return (
    <ul className={css.list}>
      {children?.map((folder) => (
        <Branch key={folder.id} folder={folder} depth={depth} />
      ))}
    </ul>
  );
}

function Branch({ folder, depth }: { folder: Folder; depth: number }): ReactElement {
  const t = useText();
  const table = useTable();
  const { id, name, colour } = folder;
  const folders = table.folders.value ?? [];
  const openId = table.folder.value?.id;
  const [chosen, setChosen] = useState<boolean>();
  const expanded = chosen ?? pathTo(folders, openId ?? ROOT_FOLDER).some((above) => above.id === id);
  const hasChildren = folders.some(({ parent_folder }) => parent_folder === id);

  return (
    <li>
      <div className={css.entry} style={{ paddingLeft: `${depth * INDENT}px` }} {...useFolderDrop(id)}>
        {hasChildren ? (
          <IconButton
            icon={expanded ? ChevronDown : ChevronRight}
            label={t('table.subfolders', { name })}
            aria-expanded={expanded}
            style={{ width: '24px' }}
            onClick={() => setChosen(!expanded)}
          />
        ) : (
          <span className={css.twisty} />
        )}
        <button
          type="button"
          className={css.opener}
          aria-current={id === openId || undefined}
          onClick={() => table.openFolder(id)}
        >
          <FolderIcon colour={colour} />
          <span className={css.name}>{name}</span>
        </button>
        {table.can(table.section.filing?.edit) && (
          <IconButton
            icon={Ellipsis}
            label={t('table.actions_for', { name })}
            className={css.onHover}
            aria-haspopup="menu"
            onClick={({ currentTarget }) =>
              table.open(<LazyFolderMenu folder={folder} anchor={anchorAt(currentTarget)} />)
            }
          />
        )}
      </div>
      {hasChildren && expanded && <Branches parent={id} depth={depth + 1} />}
    </li>
  );
}

export function FolderTree(): ReactElement {
  const t = useText();
  const table = useTable();
  return (
    <nav aria-label={t('table.folders')}>
      <div className={css.heading}>
        {t('table.folders')}
        {table.can(table.section.filing?.edit) && (
          <IconButton icon={FolderPlus} label={t('table.new_folder')} onClick={() => table.open(<FolderDialog />)} />
        )}
      </div>
      <div className={css.entry} {...useFolderDrop(ROOT_FOLDER)}>
        <button
          type="button"
          className={css.opener}
          aria-current={!table.folder.value || undefined}
          onClick={() => table.openFolder(ROOT_FOLDER)}
        >
          <Icon of={House} />
          <span className={css.name}>{t('table.root_folder')}</span>
        </button>
      </div>
      <Branches parent={ROOT_FOLDER} depth={0} />
    </nav>
  );
}
