export { channels } from './channels/description.ts';
export { channelsSection } from './channels/section.tsx';
export { PUBLISHING_SECTIONS } from './sections.ts';
