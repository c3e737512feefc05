export { Analytics, type View } from './analytics/analytics.tsx';
export { analytics } from './analytics/description.ts';
export { faultOf, USUAL_DAYS } from './analytics/period.ts';
export { Dashboard } from './dashboard/dashboard.tsx';
export { dashboard } from './dashboard/description.ts';
export { ContactEntries } from './dashboard/link-cards.tsx';
export { INSIGHT_SECTIONS } from './sections.ts';
