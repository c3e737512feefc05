import type { KeyboardEvent, MouseEvent } from 'react';
import type { Destination } from './host.ts';
import { useHost } from './use-host.ts';

interface LinkProps {
  href: string | undefined;
  onClick(event: MouseEvent | KeyboardEvent): void;
}

/** In a widget it has no address, so that nothing points into the host's site. */
export function useLink(to: Destination, onFollow?: () => void): LinkProps {
  const host = useHost();
  const href = host.href(to);
  return {
    href,
    onClick(event) {
      if (href && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      onFollow?.();
      host.navigate(to);
    },
  };
}
