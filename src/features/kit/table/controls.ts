export { SaveBar, SelectionBar } from './bars.tsx';
export { ActionMenu, FolderMenu, SortMenu } from './menus.tsx';
