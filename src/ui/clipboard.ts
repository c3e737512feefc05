/** Copies an element's text. Where the browser refuses, the text is left selected for the user to copy. */
export async function copyTextOf(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent ?? '');
    return true;
  } catch {
    // A page on plain HTTP has no `navigator.clipboard`.
    getSelection()?.selectAllChildren(element);
    const copied = document.execCommand('copy');
    if (copied) getSelection()?.removeAllRanges();
    return copied;
  }
}
