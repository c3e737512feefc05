import { onDemand } from '#stage/on-demand.ts';

export const view = onDemand<'menu'>(() => import('./board.ts'));
