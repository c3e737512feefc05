import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type Route, route } from '../gate/route.ts';

export const CACHE_FOR_GOOD = 'public, max-age=31536000, immutable';

/** Sends a file of the browser build. Those in a `chunks` folder have their content's hash in their name. */
export function sendBuiltFile(reply: FastifyReply, path: string): FastifyReply {
  return reply.header('cache-control', path.includes('/chunks/') ? CACHE_FOR_GOOD : 'no-cache').sendFile(path);
}

export function folderRoute(address: string, folder: string): Route {
  return route({
    method: 'GET',
    path: `${address}/*`,
    access: 'open',
    params: z.object({ '*': z.string() }),
    handle: async (_, { params, reply }) => sendBuiltFile(reply, `${folder}/${params['*']}`),
  });
}
