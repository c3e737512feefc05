import { publisher } from '../../support/publishing.ts';
import { counted, type Entries } from './entry.ts';

export const campaigns: Entries = {
  'LIMITS.publishedCampaigns': counted(async ({ admin }, limit) => {
    const content = publisher(admin);
    const fields = { items: [{ media_id: await content.image('red') }], devices: { selection: { filter: 'id gt 0' } } };
    const ids: number[] = [];
    while (ids.length <= limit) ids.push(await content.create('campaigns', fields));
    return (count) => admin.post(`/campaigns/${ids[count - 1]}/publish`);
  }),
};
