import { onDemand } from '#stage/on-demand.ts';

export const hivestack = onDemand<'hivestack'>(
  { item_id: null, playlist_id: null, fit: 'contain', muted: true, gap: 0 },
  () => import('./mount.ts'),
);
