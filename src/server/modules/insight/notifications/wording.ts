import type { Notification } from '#contract/schemas/notification.ts';
import type { Translate } from '#contract/texts.ts';

const LICENSES = '/admin/account/subscriptions';
const CUSTOMERS = '/admin/account/reseller';
const SERVICES = '/admin/account/services';
const CHANNELS = '/admin/channels';
const APPROVALS = '/admin/approvals';
const DOMAIN = '/admin/account/domain';

const KINDS = {
  down: { type: 'error', link: '/admin/devices?filter=status+eq+offline' },
  recovered: { type: 'success', link: '/admin/devices' },
  import_failing: { type: 'error', link: SERVICES },
  import_recovered: { type: 'success', link: SERVICES },
  webhook_paused: { type: 'error', link: '/admin/account/webhooks' },
  publish_called_off: { type: 'error', link: CHANNELS },
  publish_incomplete: { type: 'warning', link: CHANNELS },
  approval_requested: { type: 'other', link: APPROVALS },
  approval_given: { type: 'success', link: APPROVALS },
  approval_returned: { type: 'warning', link: APPROVALS },
  trial_ending: { type: 'warning', link: LICENSES },
  trial_ended: { type: 'error', link: LICENSES },
  licenses_ending: { type: 'warning', link: LICENSES },
  licenses_ended: { type: 'error', link: LICENSES },
  licenses_recalled: { type: 'error', link: LICENSES },
  customers_ending: { type: 'warning', link: CUSTOMERS },
  customers_ended: { type: 'error', link: CUSTOMERS },
  domain_requested: { type: 'warning', link: '/admin/account/domain-requests' },
  domain_approved: { type: 'success', link: DOMAIN },
  domain_refused: { type: 'error', link: DOMAIN },
  domain_revoked: { type: 'error', link: DOMAIN },
} as const;
export type NoticeKind = keyof typeof KINDS;

/** These name screens. */
export const DEVICE_KINDS: NoticeKind[] = ['down', 'recovered'];

/** What is stored of a notification. It is put into words when it is read. */
export interface Facts {
  number: number;
  /** The first few of the screens, customers or media, or the service. */
  names?: string[];
  channel?: string;
  date?: string;
  /** How many screens a recall has left with no licence. */
  screens?: number;
  /** The id of a request for approval, and what its asker or approver wrote. */
  request?: number;
  note?: string;
}

export function wordNotice(
  t: Translate,
  kind: NoticeKind,
  { number, names = [], channel = '', date = '', screens = 0, request, note }: Facts,
): Pick<Notification, 'title' | 'body' | 'type' | 'link'> {
  const listed = names.join(', ');
  const values = {
    count: number,
    channel,
    date,
    screens,
    names: number > names.length ? t('notices.and_more', { names: listed, number: number - names.length }) : listed,
  };
  const body = t(`notices.${kind}.body`, values);
  const single = names.length === 1 && (kind === 'down' || kind === 'recovered');
  return {
    ...KINDS[kind],
    ...(request && { link: `${APPROVALS}?request=${request}` }),
    title: t(single ? `notices.${kind}.single` : `notices.${kind}.title`, values),
    body: note ? t('notices.with_note', { body, note }) : body,
  };
}
