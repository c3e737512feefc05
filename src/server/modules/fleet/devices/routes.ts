import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import {
  type Device,
  device,
  deviceChange,
  deviceOptions,
  pairingCode,
  place,
  registerReply,
  registerRequest,
} from '#contract/schemas/device.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { demandExisting, loadItems } from '#server/kernel/sections/listing.ts';
import { runOperation } from '#server/kernel/sections/operations.ts';
import { geocode } from './geocoding.ts';
import { pairAgain, registerCodes } from './registration.ts';
import { devicesSection } from './section.ts';

const oneDevice = success.extend({ resource: device });

async function replyWith(context: Context, id: number): Promise<z.infer<typeof oneDevice>> {
  const [resource] = await loadItems(context, devicesSection, [id]);
  return { ...DONE, resource: resource as Device };
}

/** What devices have beside the calls of every section. */
export const deviceRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/devices/register',
    summary: 'Register the screens that show these codes, all or none',
    access: 'register_devices',
    body: registerRequest,
    reply: registerReply,
    async handle(context, { body }) {
      const ids = await registerCodes(context, body.codes, body.folder);
      return { ...DONE, resources: await loadItems(context, devicesSection, ids) };
    },
  }),

  route({
    method: 'PUT',
    path: '/devices/:id',
    summary: 'Change a device. Each field needs its own permission',
    access: 'view_devices',
    params: idInPath,
    body: deviceChange,
    reply: oneDevice,
    async handle(context, { params, body }) {
      await runOperation(context, devicesSection, { operation: 'patchMulti', resources: [params.id], data: body });
      return replyWith(context, params.id);
    },
  }),

  route({
    method: 'POST',
    path: '/devices/:id/pair',
    summary: 'Pair a device with the screen that shows this code, in place of any that it has',
    access: 'register_devices',
    params: idInPath,
    body: z.object({ code: pairingCode }),
    reply: oneDevice,
    async handle(context, { params, body }) {
      await demandExisting(context, devicesSection, [params.id]);
      await pairAgain(context, params.id, body.code);
      return replyWith(context, params.id);
    },
  }),

  route({
    method: 'GET',
    path: '/devices/options',
    summary: 'What this server is set up to do for devices',
    access: 'view_devices',
    reply: deviceOptions,
    handle: async ({ settings: { GEOCODING_URL, MAP_TILES_URL: url, MAP_TILES_CREDIT: credit } }) => ({
      geocoding: Boolean(GEOCODING_URL),
      map_tiles: url && credit ? { url, credit } : null,
    }),
  }),

  route({
    method: 'GET',
    path: '/geocode',
    summary: 'Look an address up, where the server has a geocoding service',
    access: 'edit_devices',
    query: z.object({ address: z.string().trim().min(1).max(LIMITS.addressLength) }),
    reply: z.object({ resource: place.nullable() }),
    handle: async (context, { query }) => ({ resource: await geocode(context, query.address) }),
  }),
];
