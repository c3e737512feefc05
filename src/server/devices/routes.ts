import { registerReply, registerRequest } from '#contract/schemas/device.ts';
import { DONE, type Route, route } from '../gate/route.ts';
import { loadItems } from '../sections/listing.ts';
import { sectionRoutes } from '../sections/routes.ts';
import { registerCodes } from './registration.ts';
import { devicesSection } from './section.ts';

export const deviceRoutes: Route[] = [
  ...sectionRoutes(devicesSection),

  route({
    method: 'POST',
    path: '/devices/register',
    summary: 'Register the screens that show these codes, all or none',
    access: 'register_devices',
    body: registerRequest,
    reply: registerReply,
    async handle(context, { body }) {
      const ids = await registerCodes(context, body.codes);
      return { ...DONE, resources: await loadItems(context, devicesSection, ids) };
    },
  }),
];
