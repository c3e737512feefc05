import { onDemand } from '#stage/on-demand.ts';

export const view = onDemand<'shape'>(() => import('./mount.ts'));
