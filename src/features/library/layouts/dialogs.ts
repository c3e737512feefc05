import { onDemand } from '#features/kit/host/on-demand.tsx';

export const NewLayoutDialog = onDemand(
  () => import('./new-layout-dialog.tsx').then((module) => module.NewLayoutDialog),
  ['content', 'layouts', 'table', 'starters', 'editing'],
);

export const ShowLayoutDialog = onDemand(
  () => import('./show-dialog.tsx').then((module) => module.ShowLayoutDialog),
  ['content', 'layouts', 'table', 'devices', 'media'],
);
