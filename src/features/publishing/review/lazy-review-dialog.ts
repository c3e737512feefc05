import { onDemand } from '#features/kit/host/on-demand.tsx';
import { REVIEW_TEXTS } from '#features/library/index.ts';
import { loadReview } from './load-review.ts';

export const LazyReviewDialog = onDemand(loadReview, REVIEW_TEXTS);
