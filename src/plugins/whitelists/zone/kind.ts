import { LETTERING } from '#stage/elements.ts';
import { onDemand } from '#stage/on-demand.ts';

export const whitelists = onDemand<'whitelists'>({ item_id: null, ...LETTERING, size: 36 }, () => import('./view.tsx'));
