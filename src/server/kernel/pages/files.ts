import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type Route, route } from '../gate/route.ts';
import { earlierChunk } from './earlier-builds.ts';

export const CACHE_FOR_GOOD = 'public, max-age=31536000, immutable';

/** Sends a file of the browser build. Those in a `chunks` folder have their content's hash in their name. */
export function sendBuiltFile(
  reply: FastifyReply,
  path: string,
  caching = path.includes('/chunks/') ? CACHE_FOR_GOOD : 'no-cache',
): FastifyReply {
  return reply.header('cache-control', caching).sendFile(path);
}

export function folderRoute(publicFolder: string, address: string, folder: string): Route {
  return route({
    method: 'GET',
    path: `${address}/*`,
    access: 'open',
    params: z.object({ '*': z.string() }),
    async handle(platform, { params, reply }) {
      const path = `${folder}/${params['*']}`;
      // So that a host that sends Cross-Origin-Embedder-Policy may load them too.
      reply.header('cross-origin-resource-policy', 'cross-origin');
      // The player fills the browser's cache by `fetch`, which names no origin, for a script's request, which does.
      if (folder.startsWith('player/')) reply.removeHeader('vary').removeHeader('access-control-allow-origin');
      const earlier = !existsSync(join(publicFolder, path)) && (await earlierChunk(platform, path));
      if (!earlier) return sendBuiltFile(reply, path);
      const type = path.endsWith('.css') ? 'text/css' : 'text/javascript';
      return reply.header('cache-control', CACHE_FOR_GOOD).type(`${type}; charset=utf-8`).send(earlier);
    },
  });
}
