import type { Account } from '#server/kernel/accounts/accounts.ts';
import { mountRoutes } from '#server/kernel/gate/gate.ts';
import type { Module } from '#server/kernel/module.ts';
import { firewallRoute } from './accounts/firewall.ts';
import { accountRoutes } from './accounts/settings.ts';
import { brandRoutes } from './brands/routes.ts';
import { embedSessionRoute } from './customers/embed-sessions.ts';
import { trialQuotas } from './customers/quotas.ts';
import { customerRoutes } from './customers/routes.ts';
import { customersSection } from './customers/section.ts';
import { switchingRoutes } from './customers/switching.ts';
import { followDeletions } from './domains/changes.ts';
import { checkRoute, domainRoutes } from './domains/routes.ts';
import { watchLicenseEnds } from './licenses/ends.ts';
import { passRestsUp } from './licenses/lending.ts';
import { startTrial } from './licenses/licenses.ts';
import { sendLicenseNotices } from './licenses/notices.ts';
import { licensesSection } from './licenses/section.ts';
import { eraseAccount } from './offboarding/erasure.ts';
import { exportAccount } from './offboarding/records.ts';
import { offboardingRoutes } from './offboarding/routes.ts';
import { usageRoutes } from './usage/routes.ts';
import { measureUsage, rewindUsage, usageSubscribers } from './usage/triggers.ts';

export { saveBrand } from './brands/editing.ts';
export { customersOf } from './customers/customers.ts';
export { externalIdField, externalIdFor } from './customers/external-ids.ts';
export { handDownPlugins } from './customers/plugins.ts';
export {
  assign,
  assignFreeLicenses,
  licensedAmong,
  moveLicense,
  releaseLicenses,
  replaceEndedLicenses,
  unlicensedAmong,
} from './licenses/assigning.ts';
export { issueLicenses, validAt } from './licenses/licenses.ts';
export { lotsOf } from './licenses/lots.ts';
export { licenseKeyField, licenseStatusField, licensesSection, visibleLicenses } from './licenses/section.ts';
export { setTerms } from './licenses/terms.ts';

/** Accounts, their customers, licences and brands. */
export const tenancy: Module = {
  sections: [licensesSection, customersSection],
  routes: [
    ...accountRoutes,
    firewallRoute,
    ...customerRoutes,
    embedSessionRoute,
    ...switchingRoutes,
    ...brandRoutes,
    ...offboardingRoutes,
    ...usageRoutes,
    ...domainRoutes,
  ],
  subscribers: [startTrial, passRestsUp, followDeletions, ...trialQuotas, ...usageSubscribers],
  exporters: [exportAccount],
  tasks: [eraseAccount],
  jobs: [sendLicenseNotices, measureUsage],
  rewind: rewindUsage,
  start(platform, app) {
    // Also without the API's base, where the console's page would answer 200 for any name.
    mountRoutes(app, platform, '', [checkRoute]);
    return [watchLicenseEnds(platform)];
  },
};

/** Whose screens gain or lose by it. */
interface OfDevices {
  devices: number[];
}

/** A notice that is due, about licences whose first `date` is their last day. */
interface LicenseNotice {
  trial: boolean;
  date: string;
}

/** A brand's domain or a request for one. `holder` is the brand's account. */
interface OfDomain {
  holder: number;
  domain: string;
  reason: string | null;
}

declare module '#server/kernel/events/event.ts' {
  interface Events {
    'licenses.trialStarted': object;
    'licenses.assigned': OfDevices;
    'licenses.released': OfDevices;
    /** Their type, extras or end. */
    'licenses.amended': OfDevices;
    /** Their end has just passed. */
    'licenses.ended': OfDevices;
    /** In the customer's account, after `licenses.recalled`. `devices` are those that are left with none. */
    'licenses.withdrawn': OfDevices;
    /** In the lender's account: these are the rests of terms that have ended in the account `holder`. */
    'licenses.reverted': { holder: number };
    'licenses.expiring': LicenseNotice;
    'licenses.expired': LicenseNotice;
    /** The same notices for a reseller, with a date for each of the customers in `ids`. */
    'childAccounts.expiring': { dates: string[] };
    'childAccounts.expired': { dates: string[] };
    /** `before` is where the customer, and each account below it, stood. */
    'childAccounts.moved': { before: Pick<Account, 'id' | 'ancestors' | 'parent_id' | 'external_id'>[] };
    'brandDomains.created': OfDomain;
    'brandDomains.deleted': OfDomain;
    'brandDomains.approved': OfDomain;
    'brandDomains.refused': OfDomain;
    'brandDomains.revoked': OfDomain;
    /** `fromAbove`: it lost them because an account above it did. */
    'account.pluginsChanged': { fromAbove: boolean };
    /** In the customer's own account, beside `childAccounts.deleted` and `childAccounts.restored` in its reseller's. */
    'account.deleted': object;
    'account.restored': object;
  }
}
