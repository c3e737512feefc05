import { MINUTE } from '#contract/constants.ts';

/** Saves a file that the page has made or fetched. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

/**
 * Has the browser save an attachment as it arrives. A link to another site would count as leaving the page: it would
 * ask about unsaved work, may cut off uploads, and would put a refusal in the page's place.
 */
export function downloadFrom(url: string, area: EventTarget): void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: url });
  ((area as Partial<Element>).shadowRoot ?? document.body).append(frame);
  // A download that has begun goes on without it.
  setTimeout(() => frame.remove(), MINUTE);
}
