import { followDomains } from './accounts/domains.ts';
import { exportSections } from './archive/sections.ts';
import { followClock } from './clock/following.ts';
import { removeExpiredRows } from './database/expiry.ts';
import { filingLinks } from './dependents/links.ts';
import { fileRoute } from './files/serving.ts';
import { freeRoom, freeRoomSoon, removeUnusedFiles } from './files/sweep.ts';
import { sendMail } from './mail/delivery.ts';
import { removeOldMail } from './mail/outbox.ts';
import { applyRetention } from './maintenance/retention.ts';
import type { Module } from './module.ts';
import { emptyOldTrash } from './sections/trash.ts';
import { removeOldDownloads } from './sheets/downloads.ts';
import { fillBallast } from './storage/ballast.ts';
import { reportLowSpace } from './storage/reserve.ts';
import { removeAbandonedScratch } from './storage/storage.ts';

/** What the kernel adds to the server, in the form of a module. */
export const kernel: Module = {
  routes: [fileRoute],
  links: filingLinks,
  exporters: [exportSections],
  subscribers: [freeRoomSoon],
  tasks: [sendMail, freeRoom],
  jobs: [applyRetention, emptyOldTrash, removeExpiredRows, removeUnusedFiles, removeOldDownloads],
  start: (platform) => [
    followClock(),
    removeOldMail(platform.dataFolder),
    removeAbandonedScratch(platform.dataFolder),
    fillBallast,
    reportLowSpace(),
    followDomains(platform),
  ],
};
