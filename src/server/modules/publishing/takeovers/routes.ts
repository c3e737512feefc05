import { z } from 'zod';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { missingScreen, pageQuery, takeover, takeoverRequest, takeoversQuery } from '#contract/schemas/takeover.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { endTakeover } from './ending.ts';
import { listMissing, listTakeovers, loadTakeover } from './listing.ts';
import { sendTakeover } from './sending.ts';

export const takeoverRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/takeovers',
    summary: 'Cover some screens now with a text, a media item or a layout, until a given time',
    access: 'send_takeovers',
    body: takeoverRequest,
    reply: success.extend({ resource: takeover }),
    handle: async (context, { body }) => ({
      ...DONE,
      resource: await loadTakeover(context, await sendTakeover(context, body)),
    }),
  }),

  route({
    method: 'GET',
    path: '/takeovers',
    summary: 'The takeovers that run, the newest first. With `send_takeovers`, the latest that have ended follow',
    access: 'signed-in',
    query: takeoversQuery,
    reply: z.object({ resources: z.array(takeover), total: z.int() }),
    handle: (context, { query }) => listTakeovers(context, query),
  }),

  route({
    method: 'GET',
    path: '/takeovers/:id',
    summary: 'One of the takeovers',
    access: 'signed-in',
    params: idInPath,
    reply: z.object({ resource: takeover }),
    handle: async (context, { params }) => ({ resource: await loadTakeover(context, params.id) }),
  }),

  route({
    method: 'GET',
    path: '/takeovers/:id/missing',
    summary: "A page of a takeover's devices that do not hold it, each with the reason",
    access: 'view_devices',
    params: idInPath,
    query: pageQuery,
    reply: z.object({ resources: z.array(missingScreen), total: z.int() }),
    handle: (context, { params, query }) => listMissing(context, params.id, query),
  }),

  route({
    method: 'DELETE',
    path: '/takeovers/:id',
    summary: 'End a takeover now. One that has ended stays as it is',
    access: 'send_takeovers',
    params: idInPath,
    reply: success,
    handle: (context, { params }) => endTakeover(context, params.id).then(() => DONE),
  }),
];
