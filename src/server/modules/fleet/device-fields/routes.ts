import { z } from 'zod';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { deviceField, deviceFieldUsage, newDeviceField } from '#contract/schemas/device-field.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { createField, deleteField, fieldToChange, renameField } from './changes.ts';
import { definedFields } from './definitions.ts';
import { usageOf } from './usage.ts';

const reply = success.extend({ resource: deviceField });

export const deviceFieldRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/device-fields',
    summary: 'The fields that the account has defined for its devices',
    access: ['view_devices', 'view_layouts'],
    reply: z.object({ resources: z.array(deviceField) }),
    handle: async (context) => ({ resources: await definedFields(context) }),
  }),

  route({
    method: 'POST',
    path: '/device-fields',
    summary: 'Define a field for all devices',
    access: 'edit_devices',
    body: newDeviceField,
    reply,
    handle: (context, { body }) =>
      withAccountLock(context, async (inner) => ({ ...DONE, resource: await createField(inner, body) })),
  }),

  route({
    method: 'PUT',
    path: '/device-fields/:id',
    summary: 'Rename a device field. Its key stays',
    access: 'edit_devices',
    params: idInPath,
    body: newDeviceField.pick({ name: true }),
    reply,
    handle: (context, { params, body }) =>
      withAccountLock(context, async (inner) => ({
        ...DONE,
        resource: await renameField(inner, params.id, body.name),
      })),
  }),

  route({
    method: 'GET',
    path: '/device-fields/:id/usage',
    summary: 'What deleting a device field would touch',
    access: 'edit_devices',
    params: idInPath,
    reply: deviceFieldUsage,
    handle: async (context, { params }) => usageOf(context, await fieldToChange(context, params.id)),
  }),

  route({
    method: 'DELETE',
    path: '/device-fields/:id',
    summary: 'Delete a device field, with its values and the saved lists that filter by it',
    access: 'edit_devices',
    params: idInPath,
    reply: success,
    async handle(context, { params }) {
      await withAccountLock(context, (inner) => deleteField(inner, params.id));
      return DONE;
    },
  }),
];
