import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PLAYER_API_BASE } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { success } from '#contract/schemas/basics.ts';
import type { FileKind } from '#contract/schemas/screen.ts';
import { onBehalfOf } from '#server/kernel/database/driver.ts';
import { mountRoutes } from '#server/kernel/gate/gate.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { disconnectSignal } from '#server/kernel/sections/progress.ts';
import { storeDeviceFile } from './files.ts';
import { callingScreen, type Screen } from './screens.ts';
import { storeScreenshot } from './screenshots.ts';

async function* bodyOf({ raw }: FastifyRequest, limit: number): AsyncGenerator<Buffer> {
  let bytes = 0;
  // Left open, or the refusal could not be sent.
  for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > limit) break;
    yield chunk;
  }
  if (bytes <= limit) return;
  throw new Refusal(413, 'too_large', { values: { kilobytes: limit / 1024 } });
}

function uploadRoute(
  kind: FileKind,
  limit: number,
  store: (platform: Platform, screen: Screen, path: string, signal: AbortSignal) => Promise<unknown>,
): Route {
  return route({
    method: 'POST',
    path: `/${kind}`,
    summary: `With the secret: upload the screen's ${kind} as the body, of up to ${limit / 1024} KB`,
    consumes: 'application/octet-stream',
    access: 'open',
    reply: success,
    async handle(shared, { caller, request, reply }) {
      const screen = await callingScreen(shared, caller);
      const platform = onBehalfOf(shared, screen.account_id);
      await consumeRateLimit(platform, 'uploadsPerScreen', screen.id);
      await platform.storage.withScratch(async (folder) => {
        const path = join(folder, kind);
        await writeFile(path, bodyOf(request, limit));
        await store(platform, screen, path, disconnectSignal({ reply }));
      });
      return DONE;
    },
  });
}

/** In a scope with no body parsers: a file is read only once its sender is known, and its stated type is ignored. */
export async function mountUploads(app: FastifyInstance, platform: Platform): Promise<void> {
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
    mountRoutes(scope, platform, PLAYER_API_BASE, [
      uploadRoute('screenshot', LIMITS.screenshotBytes, storeScreenshot),
      uploadRoute('log', LIMITS.logBytes, async (inner, { id }, path) =>
        storeDeviceFile(inner, id, 'log', await readFile(path)),
      ),
    ]);
  });
}
