import { API_BASE, PLAYER_API_BASE } from '#contract/constants.ts';
import { mountRoutes } from '#server/kernel/gate/gate.ts';
import { mountSocket } from '#server/kernel/gate/socket.ts';
import type { Module } from '#server/kernel/module.ts';
import { alertOfServices } from './alerts/import-failures.ts';
import { alertLinks } from './alerts/links.ts';
import { handOverAlerts } from './alerts/recipients.ts';
import { alertRoutes } from './alerts/routes.ts';
import { alertsSection } from './alerts/section.ts';
import { watchAlerts } from './alerts/watching.ts';
import { writeAuditLog } from './audit/audit.ts';
import { auditSection } from './audit/section.ts';
import { dashboardRoutes } from './dashboard/routes.ts';
import { liveHints } from './live/hints.ts';
import { hintResellers } from './live/reseller-hints.ts';
import { liveSocket } from './live/socket.ts';
import { approvalNotices } from './notifications/approval-notices.ts';
import { domainNotices } from './notifications/domain-notices.ts';
import { licenseNotices } from './notifications/license-notices.ts';
import { tellOfLostMedia } from './notifications/publish-notices.ts';
import { notificationRoutes } from './notifications/routes.ts';
import { tellOfPausedWebhook } from './notifications/webhook-notices.ts';
import { exportTotals } from './reports/archive.ts';
import { playsRoute } from './reports/plays.ts';
import { reportRoutes } from './reports/routes.ts';
import { recordUptime } from './reports/uptime.ts';
import { searchRoute } from './search/routes.ts';
import { usageRoutes } from './usage/routes.ts';

export { createAlert } from './alerts/routes.ts';
export { notifyUser } from './notifications/notifying.ts';
export { coveredUntil } from './reports/coverage.ts';
export { Tally } from './reports/totals.ts';

/** What has happened, for people to see. No other module depends on it. */
export const insight: Module = {
  sections: [alertsSection, auditSection],
  routes: [...dashboardRoutes, ...alertRoutes, ...notificationRoutes, searchRoute, ...reportRoutes],
  links: alertLinks,
  exporters: [exportTotals],
  subscribers: [
    writeAuditLog,
    ...liveHints,
    ...licenseNotices,
    ...domainNotices,
    ...approvalNotices,
    tellOfPausedWebhook,
    tellOfLostMedia,
    alertOfServices,
    handOverAlerts,
  ],
  start(platform, app) {
    mountRoutes(app, platform, API_BASE, usageRoutes(platform.registry));
    mountRoutes(app, platform, PLAYER_API_BASE, [playsRoute]);
    mountSocket(app, platform, liveSocket(platform));
    return [watchAlerts(platform), recordUptime(platform), hintResellers(platform)];
  },
};
