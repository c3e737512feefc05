import { sql } from 'kysely';
import { HOUR } from '#contract/constants.ts';
import { idInPath } from '#contract/schemas/basics.ts';
import { bytesOfRows } from '#server/kernel/database/sizes.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { route } from '#server/kernel/gate/route.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { findItem, type Plugin } from '#server/modules/integrations/index.ts';
import { AD_TIMING } from '../constants.ts';
import { activity, fields, type Unit } from '../schema.ts';
import { activityOf } from './activity.ts';
import { removeOldCreatives } from './creatives.ts';
import { sendPing } from './pings.ts';
import { screenRoutes } from './screen-routes.ts';
import { setUnits, unitsOf } from './units.ts';

export const forgetOldAds: Job = {
  name: 'forget old ads',
  every: HOUR,
  irreversible: true,
  async run(platform) {
    const cutoff = platform.now() - AD_TIMING.kept;
    await platform.db.deleteFrom('ads').where('offered_at', '<=', cutoff).execute();
    await removeOldCreatives(platform);
  },
};

/** Units are in the document only on their way to their own table, in which folders confine them. */
export const hivestack: Plugin<{ units?: Unit[] }> = {
  name: 'hivestack',
  fields,
  blank: {},
  service: { type: 'hivestack' },
  extra: {
    schema: fields,
    size: bytesOfRows('ad_units', sql`item_id = hivestack.id`),
    load: (context, items) => Promise.all(items.map(async ({ id }) => ({ units: await unitsOf(context, id) }))),
  },
  async save(context, { id, document: { units } }) {
    if (units) await setUnits(context, id, units);
    return {};
  },
  sourceOf: () => ({}),
  routes: [
    route({
      method: 'GET',
      path: '/hivestack/:id/activity',
      summary: 'How many ads have played in the last day, and what each screen last got',
      access: 'view_hivestack',
      params: idInPath,
      reply: activity,
      handle: async (context, { params }) => activityOf(context, (await findItem(context, hivestack, params.id)).id),
    }),
  ],
  screenRoutes,
  jobs: [forgetOldAds],
  links: {
    devices: [
      async ({ db }, ids) => ({
        hivestack: await idsOf(
          db.selectFrom('ad_units').select('item_id as id').distinct().where('device_id', 'in', ids),
        ),
      }),
    ],
  },
  tasks: [sendPing],
};
