// Written by `npm run elements` from widgets/list.ts and the elements.

import type * as Elements from './elements.js';

export { type Configuration, configure, signOut } from './index.js';
export type SignageCampaigns = Elements.SignageCampaigns;
export declare const SignageCampaigns: new () => SignageCampaigns;
