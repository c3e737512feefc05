import { X } from 'lucide';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import * as css from './dialog.css.ts';

export interface DialogProps {
  title: string;
  closeLabel: string;
  width?: keyof typeof css.width;
  /** Without it, only the dialog's own controls lead out. */
  onClose?: () => void;
  children: ReactNode;
}

/** A modal for as long as it is rendered. The browser supplies the top layer, the focus trap and the focus's return. */
export function Dialog({ title, closeLabel, width = 'narrow', onClose, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  function closed(): void {
    if (!ref.current?.isConnected || ref.current.open) return;
    if (onClose) onClose();
    else ref.current.showModal();
  }

  return (
    <dialog
      ref={ref}
      className={classes(css.dialog, css.width[width])}
      aria-labelledby={titleId}
      part="dialog"
      onClose={closed}
    >
      <div className={css.header}>
        <h2 id={titleId} className={css.title}>
          {title}
        </h2>
        {onClose && <IconButton icon={X} label={closeLabel} onClick={onClose} />}
      </div>
      <div className={css.body}>{children}</div>
    </dialog>
  );
}

/** The buttons at a dialog's foot. The last child of its content, or of its form. */
export function DialogActions({ children }: { children: ReactNode }): ReactElement {
  return <div className={css.actions}>{children}</div>;
}
