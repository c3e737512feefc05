import { z } from 'zod';
import { MEDIA_KINDS, MEDIA_STATUSES } from '../content.ts';
import { PLUGINS } from '../plugins.ts';
import { date, id, instant } from './basics.ts';
import { contentFault } from './screen.ts';

const customer = z.object({
  id,
  external_id: z.string().nullable().describe('Null for any reseller but the one that gave it.'),
  company_name: z.string(),
  status: z.literal([0, 1]).describe('1 is active, 0 is suspended.'),
  reseller: z.boolean(),
  plugins: z.array(z.enum(PLUGINS)),
  licenses: z.int().describe('How many valid ones it holds.'),
  access: z.boolean().describe('Whether it gives you access, and so whether you hear more than billing events.'),
});

const user = z.object({
  id,
  external_id: z.string().nullable(),
  email: z.string(),
  first_name: z.string(),
  last_name: z.string(),
});

const device = z.object({ id, name: z.string().nullable().describe('Null if the customer gives you no access.') });
const presence = z.object({ id, name: z.string(), last_connected: instant.nullable() });

const licenseNotice = z.object({
  count: z.int(),
  last_day: date.describe('The earliest among them.'),
  trial: z.boolean(),
});

const takeover = z.object({
  id,
  name: z.string().describe('Its text, or the name of its media item or layout.'),
  started_at: instant,
  until: instant,
});

const restored = z.boolean().describe('Whether it was deleted, and has come back.');

/** The `data` of every type of event that a webhook or `GET /events` gives. A schema's description says when it comes. */
export const EVENT_PAYLOADS = {
  'customer.created': customer
    .extend({ restored })
    .describe('A customer was added, finished registering, was restored, or was moved to you.'),
  'customer.updated': customer.describe("A customer's name, status, plugins, licences, reseller or access changed."),
  'customer.deleted': customer
    .pick({ id: true, external_id: true, company_name: true })
    .describe('A customer was deleted, or moved away from you.'),
  'user.created': user.describe('A user was added, in whatever way.'),
  'user.deleted': user.describe('A user was deleted.'),
  'device.registered': device.extend({ restored }).describe('A device was registered, imported or restored.'),
  'device.deleted': device.describe('A device was moved to the trash.'),
  'device.online': presence.describe('A screen came online.'),
  'device.offline': presence.describe('A screen fell silent.'),
  'device.fault': z
    .object({ id, name: z.string(), content_fault: contentFault })
    .describe('A screen that had no fault has begun to report one.'),
  'license.assigned': z
    .object({ id, device_id: id, valid_until: instant.nullable() })
    .describe('A licence was put to use by a device.'),
  'license.expiring': licenseNotice.describe('Licences end soon, and the account has none to take their place.'),
  'license.expired': licenseNotice.describe('Licences have ended, and the account had none to take their place.'),
  'approval.requested': z
    .object({ id, channel: z.object({ id, name: z.string() }), note: z.string(), user_name: z.string().nullable() })
    .describe('Someone asked for a channel to be published.'),
  'channel.published': z.object({ id, name: z.string() }).describe('A channel was published.'),
  'takeover.started': takeover.describe('A takeover was sent to some screens.'),
  'takeover.ended': takeover
    .extend({ ended_at: instant.describe('Before `until` if someone ended it.') })
    .describe('A takeover was ended, or its time ran out.'),
  'media.ready': z
    .object({ id, name: z.string(), kind: z.enum(MEDIA_KINDS), size: z.int().describe('In bytes.') })
    .describe('An uploaded file is ready to play.'),
  'media.failed': z
    .object({
      id,
      name: z.string(),
      status: z.enum(MEDIA_STATUSES).describe('`ready` after a replacement: the item keeps its old file.'),
      failure: z.string().describe("The cause, in the account's language."),
    })
    .describe('The conversion of an uploaded file failed, or was cancelled.'),
  'form.answered': z
    .object({
      id,
      form: z.object({ id, name: z.string() }),
      device_name: z.string().nullable().describe('Null for an answer from a phone.'),
      answered_at: instant,
    })
    .describe('A form was answered.'),
  'webhook.test': z.object({ id }).describe('Sent to one webhook on request, whichever events it has chosen.'),
};

/** What a webhook is sent, with `data` by `EVENT_PAYLOADS`. */
export const eventEnvelope = z.object({
  id: z.string().describe("Also the `webhook-id` header. One account's ids sort in the order of its events."),
  type: z.enum(Object.keys(EVENT_PAYLOADS) as (keyof typeof EVENT_PAYLOADS)[]),
  timestamp: instant,
  account: z
    .object({ id, external_id: customer.shape.external_id })
    .describe('Where it happened. For `customer.*`, the customer.'),
  data: z.record(z.string(), z.unknown()),
});
export type PublicEvent = z.infer<typeof eventEnvelope>;

export type Payload<Type extends keyof typeof EVENT_PAYLOADS> = z.infer<(typeof EVENT_PAYLOADS)[Type]>;
