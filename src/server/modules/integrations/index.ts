import { PLAYER_API_BASE } from '#contract/constants.ts';
import { mountRoutes } from '#server/kernel/gate/gate.ts';
import type { Module } from '#server/kernel/module.ts';
import { numberNewEvents, removeOldEvents } from './events/numbering.ts';
import { customerEvents } from './events/of-customers.ts';
import { itemEvents } from './events/of-items.ts';
import { eventsRoute } from './events/reading.ts';
import { sourceRoute } from './plugins/screen-route.ts';
import { pollService, resumePolling } from './services/polling.ts';
import { serviceRoutes } from './services/routes.ts';
import { servicesSection } from './services/section.ts';
import { webhookRoutes } from './webhooks/routes.ts';
import { webhooksSection } from './webhooks/section.ts';
import { sendDeliveries, sendOnReturn } from './webhooks/sending.ts';

export { recordPublicEvents } from './events/recording.ts';
export { giveItem, holdersOf, takeItem } from './plugins/given.ts';
export { findItem, storeItem } from './plugins/items.ts';
export { moduleOf } from './plugins/module.ts';
export type { Item, Plugin } from './plugins/plugin.ts';
export { findPublicItem, newPageToken, publicParams } from './plugins/public-pages.ts';
export { rewriteZones } from './plugins/rewriting-zones.ts';
export { screenRoute } from './plugins/screen-route.ts';
export { type PluginChange, sectionOf } from './plugins/section.ts';
export { storeSource } from './plugins/sources.ts';
export { callService } from './services/calling.ts';
export { feedItems, fetchAnswer } from './services/feeding.ts';
export { faultOf, recordOutcome } from './services/health.ts';
export { findService, pollSoon, type StoredService } from './services/services.ts';
export { labelOfWebhook } from './webhooks/webhooks.ts';

/** External services, webhooks with their events, and what every plugin is built on. */
export const integrations: Module = {
  sections: [servicesSection, webhooksSection],
  routes: [...serviceRoutes, ...webhookRoutes, eventsRoute],
  subscribers: [...customerEvents, ...itemEvents, sendOnReturn, resumePolling],
  tasks: [pollService, sendDeliveries],
  jobs: [numberNewEvents, removeOldEvents],
  start: (platform, app) => mountRoutes(app, platform, PLAYER_API_BASE, [sourceRoute]),
};

declare module '#server/kernel/events/event.ts' {
  interface Events {
    /** What screens get of these items of the plugin in `section`. */
    'sources.changed': object;
    'services.asked': object;
    /** Once in a row of failures. */
    'services.failing': object;
    'services.recovered': object;
    /** Some of its deliveries have been tried. */
    'webhooks.attempted': object;
    'webhooks.paused': object;
  }
}
