import { line } from './loading-line.css.ts';

/**
 * Draws a line along the top of what can be seen of `area`, until `code` has come or failed. It lies over dialogs too.
 * The spinner that stands in for a dialog or a page may be far from the click, and out of view.
 */
export function showLoading(area: Element | null | undefined, code: Promise<unknown>): void {
  if (!area?.isConnected) return;
  const { top, left, width } = area.getBoundingClientRect();
  const shown = Object.assign(document.createElement('div'), { className: line, popover: 'manual' });
  Object.assign(shown.style, { top: `${Math.max(0, top)}px`, left: `${left}px`, width: `${width}px` });
  shown.dataset.loading = '';
  area.append(shown);
  shown.showPopover();
  const remove = (): void => shown.remove();
  code.then(remove, remove);
}
