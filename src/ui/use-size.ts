import { type RefObject, useLayoutEffect, useState } from 'react';

/** An element's width or height, from before its first paint on. Undefined while it has none. */
export function useSize(
  ref: RefObject<HTMLElement | null>,
  side: 'clientWidth' | 'clientHeight' | 'offsetWidth',
): number | undefined {
  const [size, setSize] = useState<number>();
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const measure = (): void => setSize(element[side] || undefined);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return size;
}
