import type { IconNode } from 'lucide';
import type { KeyboardEvent, ReactElement } from 'react';
import type { Anchor } from './anchor.ts';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import * as css from './menu.css.ts';
import { Popover } from './popover.tsx';

export interface MenuItem {
  label: string;
  icon?: IconNode;
  /** Begins a group. */
  separated?: boolean;
  destructive?: boolean;
  select(): void;
}

interface Props {
  label: string;
  anchor: Anchor;
  items: MenuItem[];
  className?: string;
  onClose(): void;
}

export function Menu({ label, anchor, items, className, onClose }: Props): ReactElement {
  function move(event: KeyboardEvent<HTMLDivElement>): void {
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const current = buttons.indexOf(event.target as HTMLButtonElement);
    const next = { ArrowDown: current + 1, ArrowUp: current - 1, Home: 0, End: -1 }[event.key];
    if (event.key === 'Tab') onClose();
    else if (next !== undefined) buttons.at(next % buttons.length)?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Popover
      anchor={anchor}
      onClose={onClose}
      role="menu"
      aria-label={label}
      className={classes(css.menu, className)}
      onKeyDown={move}
    >
      {items.map(({ label, icon, destructive, separated, select }) => (
        <button
          key={label}
          type="button"
          role="menuitem"
          className={classes(css.item, destructive && css.destructive, separated && css.separated)}
          onClick={() => {
            onClose();
            select();
          }}
        >
          {icon && <Icon of={icon} className={destructive ? undefined : css.icon} />}
          {label}
        </button>
      ))}
    </Popover>
  );
}
