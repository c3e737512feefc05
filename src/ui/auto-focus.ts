import { type RefObject, useLayoutEffect, useRef } from 'react';

/** Browsers honour `autofocus` at page load and as a dialog opens, but not for what appears later. */
export function useAutoFocus<Target extends HTMLElement>(wanted: unknown): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    if (wanted) ref.current?.focus();
  }, []);
  return ref;
}
