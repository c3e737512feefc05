import { idInPath, success } from '#contract/schemas/basics.ts';
import { campaign, campaignPublishQuery, campaignScreens, campaignScreensQuery } from '#contract/schemas/campaign.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { loadItem } from '#server/kernel/sections/listing.ts';
import { runOperation } from '#server/kernel/sections/operations.ts';
import { listScreens } from './audience.ts';
import { publishCampaign } from './publishing.ts';
import { campaignsSection } from './section.ts';

const reply = success.extend({ resource: campaign });

export const campaignRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/campaigns/:id/publish',
    summary: "Give the saved campaign to its screens, with its items as they are now. No channel's draft goes with it",
    access: 'publish_campaigns',
    params: idInPath,
    query: campaignPublishQuery,
    reply,
    async handle(context, { params, query }) {
      await publishCampaign(context, params.id, query.version);
      return { ...DONE, resource: await loadItem(context, campaignsSection, params.id) };
    },
  }),

  route({
    method: 'POST',
    path: '/campaigns/:id/stop',
    summary: 'Take a campaign off its screens now. Its draft stays',
    access: 'publish_campaigns',
    params: idInPath,
    reply,
    async handle(context, { params }) {
      await runOperation(context, campaignsSection, { operation: 'stop', resources: [params.id] });
      return { ...DONE, resource: await loadItem(context, campaignsSection, params.id) };
    },
  }),

  route({
    method: 'GET',
    path: '/campaigns/:id/screens',
    summary: 'A page of the devices that a campaign reaches, as it is saved or as it is published',
    access: 'view_campaigns',
    params: idInPath,
    query: campaignScreensQuery,
    reply: campaignScreens,
    handle: (context, { params, query }) => listScreens(context, params.id, query),
  }),
];
