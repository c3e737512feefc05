import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { id } from '#contract/schemas/basics.ts';
import { type DeviceChange, device, deviceChange } from '#contract/schemas/device.ts';
import { type MediaTagRule, mediaTagRules } from '#contract/schemas/screen-settings.ts';
import { combineRules, TAG_RULE_MODES } from '#domain/tag-rules.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { invalid, Refusal } from '#server/kernel/platform/refusal.ts';
import { noData, type Operation, operation } from '#server/kernel/sections/section.ts';
import { assignFreeLicenses, unlicensedAmong } from '#server/modules/tenancy/index.ts';
import { resetToDefaults } from '../defaults/defaults.ts';
import { unpairCopies } from '../screens/copies.ts';
import { changeDevices, permissionsFor } from './changes.ts';

function oneLicenseEach(ids: number[], { license }: Pick<DeviceChange, 'license'>): void {
  if (license && ids.length > 1) throw invalid('data.license', 'validation.license_single');
}

/** Devices with the same rules get the same result, so they are changed together. */
async function editRules(
  context: Context,
  ids: number[],
  mode: 'add' | 'remove',
  rules: MediaTagRule[],
): Promise<void> {
  const devices = await context.db
    .selectFrom('devices')
    .select(['id', 'media_tag_rules'])
    .where('id', 'in', ids)
    .execute();
  for (const before of new Set(devices.map((device) => device.media_tag_rules))) {
    const media_tag_rules = combineRules(JSON.parse(before), mode, rules);
    if (media_tag_rules.length > LIMITS.rulesPerDevice)
      throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.rulesPerDevice } });
    await changeDevices(
      context,
      devices.flatMap((device) => (device.media_tag_rules === before ? device.id : [])),
      { media_tag_rules },
    );
  }
}

export const deviceOperations: Record<string, Operation> = {
  patch: operation({
    permission: ({ resources }) => resources.flatMap(({ id: _, ...change }) => permissionsFor(change)),
    data: z.object({ resources: z.array(deviceChange.extend({ id })).min(1).max(LIMITS.pageSize.max) }),
    ignores: Object.keys(device.shape).map((field) => `resources.*.${field}`),
    check(_, ids, { resources }) {
      const stray = resources.findIndex((change) => !ids.includes(change.id));
      if (stray >= 0) throw invalid(`data.resources.${stray}.id`, 'validation.not_among_resources');
    },
    async apply(context, ids, { resources }) {
      for (const { id, ...change } of resources) if (ids.includes(id)) await changeDevices(context, [id], change);
    },
  }),

  patchMulti: operation({
    permission: permissionsFor,
    data: deviceChange,
    check: (_, ids, change) => oneLicenseEach(ids, change),
    apply: changeDevices,
  }),

  address: operation({
    permission: 'edit_devices',
    data: deviceChange
      .pick({ address: true, latitude: true, longitude: true })
      .extend({ type: z.enum(['add', 'remove']) })
      .refine(({ type, address, latitude }) => type === 'remove' || address || typeof latitude === 'number', {
        path: ['address'],
        params: { text: 'validation.required' },
      }),
    apply: (context, ids, { type, ...place }) =>
      changeDevices(context, ids, type === 'add' ? place : { address: null, latitude: null, longitude: null }),
  }),

  channel: operation({ permission: 'edit_devices', data: z.object({ channel: id.nullable() }), apply: changeDevices }),

  'reset-settings': operation({
    permission: () => ['reset_settings', 'edit_devices'],
    data: noData,
    apply: resetToDefaults,
  }),

  'unpair-copies': operation({ permission: 'register_devices', data: noData, apply: unpairCopies }),

  license: operation({
    permission: 'edit_devices',
    data: z.object({
      license: id
        .nullable()
        .or(z.literal('free'))
        .describe('`free` gives a free one to each device that has no valid one.'),
    }),
    check: (_, ids, { license }) => (license === 'free' ? undefined : oneLicenseEach(ids, { license })),
    async apply(context, ids, { license }) {
      if (license !== 'free') return changeDevices(context, ids, { license });
      const wanting = await unlicensedAmong(context, ids);
      if (wanting.length === 0) return;
      await changeDevices(context, wanting, { license: null });
      await assignFreeLicenses(context, context.actor.account, wanting);
      if ((await unlicensedAmong(context, wanting)).length > 0) throw new Refusal(409, 'not_enough_licenses');
    },
  }),

  'media-tag-rules': operation({
    permission: 'edit_devices',
    data: z.object({ type: z.enum(TAG_RULE_MODES), mediaRules: mediaTagRules.default([]) }),
    apply(context, ids, { type, mediaRules }) {
      if (type === 'add' || type === 'remove') return editRules(context, ids, type, mediaRules);
      return changeDevices(
        context,
        ids,
        type === 'overwrite' ? { media_tag_rules: mediaRules } : { media_tags_enabled: type === 'enable' },
      );
    },
  }),
};
