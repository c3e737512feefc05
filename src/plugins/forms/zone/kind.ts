import { LETTERING } from '#stage/elements.ts';
import { onDemand } from '#stage/on-demand.ts';

export const forms = onDemand<'forms'>(
  { item_id: null, view: 'form', keyboard: true, accent: '#4f46e5', ...LETTERING, size: 44 },
  () => import('./view.tsx'),
);
