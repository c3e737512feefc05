import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Takeover } from '#contract/schemas/takeover.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import type { Listed } from './listed.ts';

export const LazyTakeoverDialog = onDemand(
  () => import('./takeover-dialog.tsx').then((module) => module.TakeoverDialog),
  ['takeovers', 'content', 'devices', 'table'],
);

const Banner = onDemand(() => import('./banner.tsx').then((module) => module.Banner), ['takeovers']);

/** Asks whether any takeover runs, and only then fetches the banner. One that is `inset` lies in a host's page. */
export function TakeoverBanner(props: { inset?: boolean; readonly?: boolean }): ReactElement | null {
  const running = useWatched<Listed<Takeover>>({
    section: 'takeovers',
    path: '/takeovers',
    query: { status: 'running', limit: LIMITS.runningTakeovers },
  });
  return running.data.value?.total ? <Banner {...props} running={running} /> : null;
}
