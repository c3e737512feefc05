import { DAY, HOUR, MINUTE, SECOND } from './constants.ts';
import type { Permission } from './permissions.ts';

/** The types of event that can be chosen, each with the permission that it takes to hear it. */
export const EVENT_PERMISSIONS = {
  'customer.created': 'manage_accounts',
  'customer.updated': 'manage_accounts',
  'customer.deleted': 'manage_accounts',
  'user.created': 'view_users',
  'user.deleted': 'view_users',
  'device.registered': 'view_devices',
  'device.deleted': 'view_devices',
  'device.online': 'view_devices',
  'device.offline': 'view_devices',
  'device.fault': 'view_devices',
  'license.assigned': 'view_subscription',
  'license.expiring': 'view_subscription',
  'license.expired': 'view_subscription',
  'approval.requested': 'view_channels',
  'channel.published': 'view_channels',
  'takeover.started': 'view_devices',
  'takeover.ended': 'view_devices',
  'media.ready': 'view_media',
  'media.failed': 'view_media',
  'form.answered': 'view_forms',
} as const satisfies Record<string, Permission>;
export type PublicEventType = keyof typeof EVENT_PERMISSIONS;
export const PUBLIC_EVENT_TYPES = Object.keys(EVENT_PERMISSIONS) as PublicEventType[];

/** These are only ever about customers, so they need no `include_customers`. */
export function isCustomerEvent(type: string): boolean {
  return type.startsWith('customer.');
}

/** A reseller hears these even from a customer that gives it no access. */
export function isBillingEvent(type: PublicEventType): boolean {
  return /^(customer\.|license\.|device\.(registered|deleted)$)/.test(type);
}

export const EVENT_DAYS = 30;
export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;

/** The pause after each failed attempt. Together they pass `PAUSE_AFTER`. */
export const RETRY_DELAYS = [
  ...[5 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE],
  ...[HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR, DAY, DAY],
];
/** How long a webhook may fail without one success. */
export const PAUSE_AFTER = 3 * DAY;
/** How long a secret that was rolled still signs. */
export const SECRET_OVERLAP = DAY;
