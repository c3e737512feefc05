import { onDemand } from '../host/on-demand.tsx';

export const ImportDialog = onDemand(
  () => import('./import-dialog.tsx').then((module) => module.ImportDialog),
  ['sheets'],
);
