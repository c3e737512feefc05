import { onDemand } from '../host/on-demand.tsx';

const load = (): Promise<typeof import('./controls.ts')> => import('./controls.ts');

export const LazyActionMenu = onDemand(async () => (await load()).ActionMenu, []);
export const LazyFolderMenu = onDemand(async () => (await load()).FolderMenu, []);
export const LazySortMenu = onDemand(async () => (await load()).SortMenu, []);
export const LazySelectionBar = onDemand(async () => (await load()).SelectionBar, []);
export const LazySaveBar = onDemand(async () => (await load()).SaveBar, []);

/** Fetches them once the pointer or the focus comes to the table, so that they are there for the first click. */
export function prefetchControls(table: Element): void {
  const prefetch = (): Promise<unknown> => load().catch(() => {});
  for (const type of ['pointermove', 'focusin']) table.addEventListener(type, prefetch, { once: true });
}
