import type { IconNode } from 'lucide';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { IconButton } from '#ui/button.tsx';
import * as css from './top-bar.css.ts';

interface Props {
  icon: IconNode;
  /** Of the panel. */
  title: string;
  /** Of the button. */
  label: string;
  count?: number;
  children: ReactNode;
}

/** A button with a panel below the bar. The browser supplies Escape, the press outside and the order of the focus. */
export function PopUp({ icon, title, label, count = 0, children }: Props): ReactElement {
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={icon} label={label} className={css.opener} popovertarget={id}>
        {count > 0 && <span className={css.count}>{count > 9 ? '9+' : count}</span>}
      </IconButton>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too */}
      <div
        id={id}
        popover="auto"
        role="dialog"
        aria-label={title}
        className={css.popUp}
        onToggle={(event) => setOpen(event.newState === 'open')}
        onClick={(event) => (event.target as Element).closest('a') && event.currentTarget.hidePopover()}
      >
        {open && children}
      </div>
    </>
  );
}
