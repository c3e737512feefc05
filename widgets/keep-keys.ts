/** Whether a field acts on the key: typing, moving the caret, selecting all, the clipboard, undo and redo. */
function editsText({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return /^[acvxyz]$/i.test(key);
  return /^(.|Backspace|Delete|Home|End|Arrow.+)$/u.test(key);
}

/**
 * Keeps the keys that a widget acts on from the host's shortcuts, until the result is called. Those cannot tell a field
 * or a modal from the rest of the widget, because to them every event comes from the element.
 */
export function keepKeysWithin(root: ShadowRoot): () => void {
  function press(event: KeyboardEvent): void {
    const target = event.target as Element;
    // What the host has put into a slot is its own.
    if (!root.contains(target)) return;
    const typed = target.matches('textarea, select, input:not([type=checkbox], [type=radio])') && editsText(event);
    if (event.defaultPrevented || typed || target.closest('dialog')) event.stopPropagation();
  }
  root.addEventListener('keydown', press as EventListener);
  return () => root.removeEventListener('keydown', press as EventListener);
}
