import type { ComponentType } from 'react';
import type { ReviewProps } from '#features/kit/host/host.ts';

export function loadReview(): Promise<ComponentType<ReviewProps>> {
  return import('./review-dialog.tsx').then((module) => module.ReviewDialog);
}
