import { useLayoutEffect } from 'react';
import { useHost } from '#features/kit/host/host.ts';

/** Ctrl+S, Ctrl+Z and Ctrl+Y, or the same with Command, anywhere in the host's area but in a dialog. */
export function useShortcuts(shortcuts: Record<'save' | 'undo' | 'redo', () => void>): void {
  const { area } = useHost();
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      // The host may have put the widget itself into a dialog.
      const path = event.composedPath();
      if (path.slice(0, path.indexOf(area)).some((target) => target instanceof HTMLDialogElement)) return;
      // By the key's place where the layout has no Latin letters.
      const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.slice(3).toLowerCase();
      const name = ({ s: 'save', z: event.shiftKey ? 'redo' : 'undo', y: 'redo' } as const)[key];
      if (!name) return;
      event.preventDefault();
      event.stopPropagation();
      shortcuts[name]();
    }
    // In the capturing phase, since a widget keeps the keys of its fields from bubbling out.
    area.addEventListener('keydown', press as EventListener, true);
    return () => area.removeEventListener('keydown', press as EventListener, true);
  }, []);
}
