import { Folder as FolderShape } from 'lucide';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { Icon } from '#ui/icon.tsx';
import { showToast, useHost, useText } from '../host/host.ts';
import { onDemand } from '../host/on-demand.tsx';
import { operate, reportUnsaved } from '../operations/operate.ts';
import { useTable } from '../table/table.ts';
import * as css from './folders.css.ts';

export const FolderDialog = onDemand(
  () => import('./folder-dialogs.tsx').then((module) => module.FolderDialog),
  ['editing'],
);

export function FolderIcon({ colour }: { colour: string }): ReactElement {
  return (
    <span className={css.icon} style={{ color: colour }}>
      <Icon of={FolderShape} className={css.shape} />
    </span>
  );
}

type DropProps = Pick<ComponentProps<'div'>, 'onDragOver' | 'onDragLeave' | 'onDrop'> & { 'data-drop': boolean };

/** Makes an element a place to drop rows, which moves them into the folder. */
export function useFolderDrop(folder: number): DropProps {
  const host = useHost();
  const t = useText();
  const { section, dragged, selection } = useTable();
  const [over, setOver] = useState(false);

  return {
    'data-drop': over,
    onDragOver(event) {
      if (!dragged.value) return;
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    async onDrop(event) {
      const target = dragged.value;
      if (!target) return;
      event.preventDefault();
      setOver(false);
      try {
        const count = await operate(host.client, section, {
          operation: 'patchMulti',
          ...target.request,
          data: { folder },
        });
        selection.clear();
        showToast(host, {
          tone: 'success',
          title: t('table.toasts.moved'),
          text: t('table.toasts.moved_text', { count }),
        });
      } catch (error) {
        reportUnsaved(host, t, error);
      }
    },
  };
}
