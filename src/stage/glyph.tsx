import type { IconNode } from 'lucide';
import { createElement, type ReactElement } from 'react';

/** An icon from `lucide`, as large as a zone's letters. */
export function Glyph({ of, filled }: { of: IconNode; filled?: boolean }): ReactElement {
  return (
    <svg
      width="1em"
      height="1em"
      viewBox="0 0 24 24"
      fill={filled ? 'currentColor' : 'none'}
      stroke="currentColor"
      stroke-width={2.5}
      stroke-linecap="round"
      stroke-linejoin="round"
      style={{ flex: 'none', verticalAlign: '-0.14em' }}
      aria-hidden="true"
    >
      {of.map(([tag, attributes]) => createElement(tag, attributes))}
    </svg>
  );
}
