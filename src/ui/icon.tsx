import type { IconNode } from 'lucide';
import { createElement, type ReactElement } from 'react';

interface Props {
  /** An icon imported from `lucide`. Only those that are used reach the build. */
  of: IconNode;
  size?: number;
  className?: string;
}

export function Icon({ of, size = 16, className }: Props): ReactElement {
  return (
    <svg
      className={className}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width={2}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {of.map(([tag, attributes]) => createElement(tag, attributes))}
    </svg>
  );
}
