import { onDemand } from '#stage/on-demand.ts';

export const view = onDemand<'weather'>(() => import('./component.tsx'));
