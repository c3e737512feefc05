import { followDomains } from './accounts/domains.ts';
import { exportSections } from './archive/sections.ts';
import { followClock } from './clock/following.ts';
import { removeExpiredRows } from './database/expiry.ts';
import { filingLinks } from './dependents/links.ts';
import { removeUnusedFiles } from './files/files.ts';
import { fileRoute } from './files/serving.ts';
import { sendMail } from './mail/delivery.ts';
import { removeOldMail } from './mail/outbox.ts';
import { applyRetention } from './maintenance/retention.ts';
import type { Module } from './module.ts';
import { emptyOldTrash } from './sections/trash.ts';
import { removeOldDownloads } from './sheets/downloads.ts';
import { removeAbandonedScratch } from './storage/storage.ts';

/** What the kernel adds to the server, in the form of a module. */
export const kernel: Module = {
  routes: [fileRoute],
  links: filingLinks,
  exporters: [exportSections],
  tasks: [sendMail],
  jobs: [applyRetention, emptyOldTrash, removeExpiredRows, removeUnusedFiles, removeOldDownloads],
  start: (platform) => [
    followClock(),
    removeOldMail(platform.dataFolder),
    removeAbandonedScratch(platform.dataFolder),
    followDomains(platform),
  ],
};
