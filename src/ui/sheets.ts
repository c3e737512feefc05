// The build turns each `.css.ts` file into a call of `addStyles`, so styles arrive with the code that needs them.
// Adopted sheets are parsed once for all widgets, and pass a CSP that forbids inline styles.

const texts: string[] = [];
const sheets: CSSStyleSheet[] = [];
const roots = new Set<DocumentOrShadowRoot>();

function update(root: DocumentOrShadowRoot): void {
  for (const text of texts.slice(sheets.length)) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    sheets.push(sheet);
  }
  root.adoptedStyleSheets = [...sheets];
}

/** @public The modules that the build makes of `.css.ts` files call it. */
export function addStyles(text: string): void {
  texts.push(text);
  roots.forEach(update);
}

/** Gives a root all styles, now and as more arrive, until the result is called. */
export function adoptStyles(root: DocumentOrShadowRoot): () => void {
  update(root);
  roots.add(root);
  return () => roots.delete(root);
}

/** For a page that is rendered ahead of time. */
export function allStyles(): string {
  return texts.join('');
}
