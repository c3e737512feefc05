import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { devicePatch } from '#contract/schemas/device.ts';
import { releaseLicenses } from '../licenses/licenses.ts';
import { named } from '../platform/database/values.ts';
import { invalid } from '../platform/refusal.ts';
import { operation, type Section } from '../sections/section.ts';

export const deviceOperations: Section['operations'] = {
  patch: operation({
    permission: 'edit_devices',
    data: z.object({ resources: z.array(devicePatch).min(1).max(LIMITS.pageSize.max) }),
    check(_, ids, { resources }) {
      const stray = resources.findIndex(({ id }) => !ids.includes(id));
      if (stray >= 0) throw invalid(`data.resources.${stray}.id`, 'validation.not_among_resources');
    },
    async apply({ db, bus }, ids, { resources }) {
      for (const { id, name } of resources) {
        if (name && ids.includes(id)) await db.updateTable('devices').set(named(name)).where('id', '=', id).execute();
      }
      bus.publish('screens', { devices: ids });
    },
  }),

  delete: operation({
    permission: 'delete_devices',
    data: z.unknown().optional(),
    async apply(context, ids) {
      const { db, bus, now } = context;
      await db
        .updateTable('devices')
        .set({ deleted_at: now(), secret_hash: null, online: 0 })
        .where('id', 'in', ids)
        .execute();
      await db.deleteFrom('pairings').where('device_id', 'in', ids).execute();
      await releaseLicenses(context, ids);
      bus.publish('screens', { devices: ids });
    },
  }),
};
