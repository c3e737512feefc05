import { Monitor } from 'lucide';
import type { ReactElement } from 'react';
import type { Device } from '#contract/schemas/device.ts';
import { Icon } from '#ui/icon.tsx';
import * as css from './devices.css.ts';

/** A control in here needs `tabIndex={-1}`: the grid is one tab stop. */
export function Thumbnail(_: { device: Device }): ReactElement {
  return (
    <span className={css.thumbnail}>
      <Icon of={Monitor} size={14} />
    </span>
  );
}
