// Written by `npm run elements` from widgets/list.ts and the elements.

export { configure, signOut } from '../configuration.ts';
export { SignageCampaigns } from '../elements/campaigns.tsx';
