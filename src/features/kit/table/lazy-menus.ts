import { onDemand } from '../host/on-demand.tsx';

const loadMenus = (): Promise<typeof import('./menus.tsx')> => import('./menus.tsx');

export const LazyActionMenu = onDemand(async () => (await loadMenus()).ActionMenu, []);
export const LazyFolderMenu = onDemand(async () => (await loadMenus()).FolderMenu, []);
export const LazySortMenu = onDemand(async () => (await loadMenus()).SortMenu, []);

/** Fetches them once the pointer or the focus comes to the table, so that they are there for the first click. */
export function prefetchMenus(table: Element): void {
  const prefetch = (): Promise<unknown> => loadMenus().catch(() => {});
  for (const type of ['pointermove', 'focusin']) table.addEventListener(type, prefetch, { once: true });
}
