/**
 * Keeps the keyboard in a widget for as long as the user works there, until the result is called. A browser gives it to
 * the page after a click on what takes no focus, and when the focused control is disabled or removed.
 */
export function keepFocusWithin(root: ShadowRoot): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  /** The focused control and what is around it. */
  let path: EventTarget[] = [];

  /** The nearest, so that Tab goes on from where the user was. */
  function focusNearest(targets: EventTarget[]): void {
    for (const box of targets) {
      if (!(box instanceof HTMLDivElement && root.contains(box))) continue;
      if (!box.hasAttribute('tabindex')) {
        box.tabIndex = -1;
        box.style.outline = 'none';
      }
      box.focus({ preventScroll: true });
      if (root.activeElement === box) return;
    }
  }

  function recover(): void {
    const control = path[0] as Element | undefined;
    if (!control) return;
    const focused = root.activeElement ?? document.activeElement;
    const lost = !control.isConnected || control.matches(':disabled');
    if (lost && (focused === control || focused === document.body)) focusNearest(path);
    else if (focused !== control) path = [];
  }

  function remember(event: Event): void {
    path = root.contains(event.target as Node) ? event.composedPath() : [];
  }

  function claim(event: Event): void {
    if (!root.activeElement && root.contains(event.target as Node)) focusNearest(event.composedPath());
  }

  const changes = new MutationObserver(recover);
  changes.observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  root.addEventListener('focusin', remember, options);
  // Some browsers blur a control as it is removed, so a blur counts only once the script that caused it is over.
  root.addEventListener('focusout', () => queueMicrotask(recover), options);
  root.addEventListener('pointerup', claim, options);

  return () => {
    changes.disconnect();
    listening.abort();
  };
}
