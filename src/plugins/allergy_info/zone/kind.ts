import { LETTERING } from '#stage/elements.ts';
import { onDemand } from '#stage/on-demand.ts';

export const allergyInfo = onDemand<'allergy_info'>(
  { item_id: null, view: 'menu', category: '', touch: true, seconds: 15, idle_seconds: 45, ...LETTERING, size: 36 },
  () => import('./view.tsx'),
);
