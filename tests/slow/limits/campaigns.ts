import { publisher } from '../../support/publishing.ts';
import { counted, type Entries } from './entry.ts';

export const campaigns: Entries = {
  'LIMITS.publishedCampaigns': counted(async ({ admin }) => {
    const content = publisher(admin);
    const fields = { items: [{ media_id: await content.image('red') }], devices: { selection: { filter: 'id gt 0' } } };
    return async () => admin.post(`/campaigns/${await content.create('campaigns', fields)}/publish`);
  }),
};
