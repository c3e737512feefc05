import { ClipboardPaste, Copy, CopyPlus, Lock, LockOpen, Scissors, SquareDashed, Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { useText } from '#features/kit/host/host.ts';
import type { Anchor } from '#ui/anchor.ts';
import { Menu } from '#ui/menu.tsx';
import type { Design } from './design.ts';
import type { ZoneClipboard } from './use-clipboard.tsx';

interface Props {
  design: Design;
  clipboard: ZoneClipboard;
  anchor: Anchor;
  onClose(): void;
}

/** What can be done with the selection, from a button or a right click. */
export function EditMenu({ design, clipboard, anchor, onClose }: Props): ReactElement {
  const t = useText();
  const [selected, movable] = [design.selection.value.length, design.movable.value.length];
  const unselected = design.zones.value.length - selected;
  const items = [
    movable > 0 && { label: t('canvas.cut'), icon: Scissors, select: clipboard.cut },
    selected > 0 && { label: t('canvas.copy'), icon: Copy, select: clipboard.copy },
    { label: t('canvas.paste'), icon: ClipboardPaste, select: clipboard.paste },
    selected > 0 && { label: t('content.duplicate'), icon: CopyPlus, select: design.duplicate },
    unselected > 0 && { label: t('canvas.select_all'), icon: SquareDashed, select: design.selectAll },
    movable > 0 && { label: t('canvas.lock'), icon: Lock, separated: true, select: () => design.lock(true) },
    movable < selected && { label: t('canvas.unlock'), icon: LockOpen, select: () => design.lock(false) },
    movable > 0 && { label: t('common.delete'), icon: Trash2, destructive: true, select: design.remove },
  ].filter((item) => item !== false);
  return <Menu label={t('canvas.edit')} {...{ anchor, items, onClose }} />;
}
