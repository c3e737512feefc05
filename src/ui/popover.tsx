import { type ComponentProps, type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Anchor } from './anchor.ts';
import { classes } from './classes.ts';
import * as css from './popover.css.ts';

const GAP = 4;
const MARGIN = 8;

export interface PopoverProps extends Omit<ComponentProps<'div'>, 'onClose'> {
  anchor: Anchor;
  onClose(): void;
}

function place(popover: HTMLElement, box: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = popover;
  const left = box.left + width + MARGIN <= innerWidth ? box.left : box.right - width;
  const top = box.bottom + GAP + height + MARGIN <= innerHeight ? box.bottom + GAP : box.top - GAP - height;
  popover.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
  popover.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN))}px`;
}

/** Floats in the top layer for as long as it is rendered. Escape or a press outside asks for it to close. */
export function Popover({ anchor, onClose, className, ...rest }: PopoverProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const popover = ref.current as HTMLDivElement;
    const root = popover.getRootNode() as Document | ShadowRoot;
    const opener = root.activeElement as HTMLElement | null;
    let box = anchor instanceof Element ? anchor.getBoundingClientRect() : new DOMRect(anchor.x, anchor.y);
    const element = anchor instanceof Element ? anchor : anchor.element;
    function follow(): void {
      // A live list may remove the anchor's row at any time.
      if (element?.isConnected) box = element.getBoundingClientRect();
      place(popover, box);
    }
    const resizing = new ResizeObserver(follow);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };

    popover.showPopover();
    follow();
    (popover.querySelector<HTMLElement>('[autofocus], input, select, button:enabled') ?? popover).focus();
    resizing.observe(popover);
    // Scrolling inside a shadow root is not heard outside it.
    for (const scope of new Set([document, root]))
      scope.addEventListener('scroll', ({ target }) => popover.contains(target as Node) || follow(), options);
    addEventListener('resize', follow, options);
    // Not the browser's own light dismissal, which closes a context menu as the button that opened it comes up.
    addEventListener(
      'pointerdown',
      (event) => event.composedPath().some((target) => target === popover) || onClose(),
      options,
    );
    popover.onkeydown = (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      onClose();
    };

    return () => {
      resizing.disconnect();
      listening.abort();
      if (popover.matches(':focus-within')) opener?.focus();
    };
  }, [anchor]);

  return (
    <div
      ref={ref}
      popover="manual"
      tabIndex={-1}
      part="popover"
      className={classes(css.popover, className)}
      {...rest}
    />
  );
}
