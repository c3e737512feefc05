import type { Module } from '#server/kernel/module.ts';
import { exportApprovals } from './approvals/listing.ts';
import { approvalRoutes } from './approvals/routes.ts';
import { campaignDelivery } from './campaigns/delivery.ts';
import { closeEndedCampaigns } from './campaigns/ending.ts';
import { followDeletedGroups } from './campaigns/groups.ts';
import { matchCampaigns, matchingSubscribers } from './campaigns/matching.ts';
import { campaignRoutes } from './campaigns/routes.ts';
import { campaignsSection } from './campaigns/section.ts';
import { campaignLinks } from './campaigns/selections.ts';
import { hintAudience } from './channels/audience.ts';
import { pendingPublications } from './channels/pending-publications.ts';
import { channelRoutes } from './channels/routes.ts';
import { channelsSection } from './channels/section.ts';
import { devicePlanRoute } from './device-plan.ts';
import { editSubscribers } from './review/edits.ts';
import { reviewRoutes } from './review/routes.ts';
import { revisionRoutes } from './revisions/routes.ts';
import { showLayoutOperation } from './show-layout.ts';
import { showCheckRoute, showOnScreensOperation } from './show-on-screens.ts';
import { takeoverDelivery } from './takeovers/delivery.ts';
import { closeExpiredTakeovers, rewindTakeovers } from './takeovers/ending.ts';
import { exportTakeovers } from './takeovers/listing.ts';
import { takeoverMessageRoutes, takeoverMessagesSection } from './takeovers/messages.ts';
import { takeoverRoutes } from './takeovers/routes.ts';

export { countPendingApprovals } from './approvals/listing.ts';
export { channelsSection } from './channels/section.ts';

/** What plays where and when. */
export const publishing: Module = {
  sections: [channelsSection, campaignsSection, takeoverMessagesSection],
  operations: { media: { show: showOnScreensOperation }, layouts: { show: showLayoutOperation } },
  routes: [
    ...channelRoutes,
    ...approvalRoutes,
    ...reviewRoutes,
    ...revisionRoutes,
    devicePlanRoute,
    showCheckRoute,
    ...campaignRoutes,
    ...takeoverRoutes,
    ...takeoverMessageRoutes,
  ],
  links: campaignLinks,
  overlayKinds: [takeoverDelivery, campaignDelivery],
  exporters: [exportApprovals, exportTakeovers],
  jobs: [closeExpiredTakeovers, closeEndedCampaigns, matchCampaigns],
  rewind: rewindTakeovers,
  subscribers: [hintAudience, ...pendingPublications, ...editSubscribers, followDeletedGroups, ...matchingSubscribers],
};

declare module '#server/kernel/events/event.ts' {
  interface Events {
    /** Media that their pending publication waited for failed or were deleted. It goes out without them, or is called off. */
    'channels.mediaLost': { publisher: number | null; media: number[]; calledOff: boolean };
  }
}
