export { Calendar as CampaignCalendar } from './campaigns/calendar.tsx';
export { campaigns } from './campaigns/description.ts';
export { campaignsSection } from './campaigns/section.tsx';
export { channels } from './channels/description.ts';
export { channelsSection } from './channels/section.tsx';
export { loadReview } from './review/load-review.ts';
export { PUBLISHING_SECTIONS } from './sections.ts';
export { LazyTakeoverDialog, TakeoverBanner } from './takeovers/lazy-takeovers.tsx';
