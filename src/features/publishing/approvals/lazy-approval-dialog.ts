import { onDemand } from '#features/kit/host/on-demand.tsx';
import { REVIEW_TEXTS } from '#features/library/index.ts';

export const LazyApprovalDialog = onDemand(
  () => import('./approval-dialog.tsx').then((module) => module.ApprovalDialog),
  [...REVIEW_TEXTS, 'content', 'approvals'],
);
