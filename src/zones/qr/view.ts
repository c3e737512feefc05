import { onDemand } from '#stage/on-demand.ts';

export const view = onDemand<'qr'>(() => import('./mount.ts'));
