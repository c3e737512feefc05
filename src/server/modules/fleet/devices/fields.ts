import { expressionBuilder, sql } from 'kysely';
import type { Tables } from '#server/kernel/database/tables.ts';
import type { Field, Fields } from '#server/kernel/sections/section.ts';
import { tagsField } from '#server/kernel/tags/tags.ts';
import { licenseKeyField, licenseStatusField } from '#server/modules/tenancy/index.ts';
import { fieldOrder } from '../device-fields/filtering.ts';

const eb = expressionBuilder<Tables, 'devices'>();
const byId = eb.ref('devices.id');
const liveChannels = eb.selectFrom('channels').where('channels.deleted_at', 'is', null);
const allTags = eb.selectFrom('tags');

const channel: Field = {
  kind: 'text',
  value: sql.ref('channels.name_fold'),
  through: (test) => eb('channel_id', 'in', liveChannels.select('channels.id').where(test)),
  sort: eb.ref('channel_sort'),
};

function ofLicense({ kind, value }: Field): Field {
  return {
    kind,
    value,
    through: (test) => eb('devices.id', 'in', eb.selectFrom('licenses').select('device_id').where(test)),
  };
}

/** Most searches name no tag and no channel. The database finds that out once, in place of asking for each device. */
function ifAny(names: typeof liveChannels | typeof allTags, field: Field): Field {
  return {
    ...field,
    through: (test) =>
      eb.and([
        eb.exists((names as typeof allTags).select(eb.lit(1).as('one')).where(test)),
        field.through?.(test) ?? test,
      ]),
  };
}

export function deviceFields(now: number): Fields {
  const tags = tagsField('devices');
  return {
    byName: {
      id: { kind: 'number', value: byId, sort: byId },
      name: { kind: 'text', value: eb.ref('name_fold'), sort: eb.ref('name_sort') },
      status: { kind: { choices: { online: 1, offline: 0 } }, value: eb.ref('online'), sort: eb.ref('online') },
      playback: {
        kind: { choices: { faulty: 1 } },
        value: eb.ref('faulty'),
        // What a screen said before it was unpaired no longer holds.
        through: (test) => eb.and([test, eb('secret_hash', 'is not', null)]),
      },
      tags,
      channel,
      channel_id: { kind: 'number', value: eb.fn.coalesce('channel_id', eb.lit(0)) },
      license: ofLicense(licenseKeyField),
      license_status: ofLicense(licenseStatusField(now)),
      address: { kind: 'text', value: eb.ref('address_fold'), sort: eb.ref('address_sort') },
      last_connected: { kind: 'instant', value: eb.ref('last_connected'), sort: sql`coalesce(last_connected, 0)` },
      registered_on: { kind: 'instant', value: eb.ref('created_at'), sort: byId },
      platform: { kind: 'text', value: eb.ref('platform_fold'), sort: eb.ref('platform_fold') },
      unique_key: { kind: 'text', value: sql`lower(unique_key)` },
      timezone: { kind: 'text', value: sql`lower(timezone)` },
      volume: { kind: 'number', value: eb.ref('volume') },
      latitude: { kind: 'number', value: eb.ref('latitude') },
      longitude: { kind: 'number', value: eb.ref('longitude') },
    },
    searched: [{ kind: 'text', value: eb.ref('search_fold') }, ifAny(allTags, tags), ifAny(liveChannels, channel)],
    ownSort: fieldOrder,
  };
}
