import { onDemand } from '#stage/on-demand.ts';

export const view = onDemand<'countdown'>(() => import('./component.tsx'));
