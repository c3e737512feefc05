import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import multipart from '@fastify/multipart';
import staticFiles from '@fastify/static';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import { API_BASE } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { answerError, checkWithZod } from '#server/kernel/gate/errors.ts';
import { mountRoutes, requireDeclarations } from '#server/kernel/gate/gate.ts';
import { boundedJsonParser } from '#server/kernel/gate/json-body.ts';
import { logMissingProxySettings } from '#server/kernel/gate/proxy-settings.ts';
import { discardUnreadBody } from '#server/kernel/gate/unread-body.ts';
import { drainable } from '#server/kernel/maintenance/draining.ts';
import type { Metrics } from '#server/kernel/maintenance/metrics.ts';
import type { Module } from '#server/kernel/module.ts';
import { openApiRoute } from '#server/kernel/openapi/document.ts';
import { pageRoutes } from '#server/kernel/pages/routes.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { notFound } from '#server/kernel/platform/refusal.ts';
import { allSectionRoutes } from '#server/kernel/sections/all-routes.ts';

function createFastify({ log, settings }: Platform): FastifyInstance {
  const app = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodyBytes,
    http: { maxHeaderSize: LIMITS.headerBytes },
    trustProxy: settings.TRUSTED_PROXIES.length > 0 && settings.TRUSTED_PROXIES,
    routerOptions: { ignoreTrailingSlash: true },
    forceCloseConnections: true,
    genReqId: ({ headers }) => /^[\w-]{1,64}$/.exec(String(headers['x-request-id'] ?? ''))?.[0] ?? randomUUID(),
    frameworkErrors: answerError,
  });
  app.addContentTypeParser('application/json', { parseAs: 'string' }, boundedJsonParser(app));
  app.setValidatorCompiler(checkWithZod);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(answerError);
  app.setNotFoundHandler((request, reply) => answerError(notFound(), request, reply));

  const headers = {
    'x-content-type-options': 'nosniff',
    ...(settings.PUBLIC_URL?.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  };
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(headers).header('x-request-id', request.id);
    done();
  });
  app.addHook('onResponse', (req, { statusCode: status, elapsedTime }, done) => {
    discardUnreadBody(req.raw);
    const notable = req.method !== 'OPTIONS' && req.url.startsWith(API_BASE);
    req.log[notable ? 'info' : 'debug']({ req, status, ms: Math.round(elapsedTime) }, 'request');
    done();
  });
  return app;
}

interface Parts {
  modules: Module[];
  metrics: Metrics;
  /** Holds the browser build. */
  publicFolder: string;
}

/** Puts the HTTP side together, and gives the modules' jobs. */
export async function buildApp(
  platform: Platform,
  { modules, metrics, publicFolder }: Parts,
): Promise<{ app: FastifyInstance; jobs: Job[]; drain(): Promise<void> }> {
  const app = createFastify(platform);
  requireDeclarations(app);
  logMissingProxySettings(app, platform);

  await app.register(cookie);
  // Any origin may ask. What it may reach is decided in the gate, where the account is known.
  await app.register(cors, {
    origin: true,
    credentials: true,
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: ['retry-after', 'x-request-id', 'idempotent-replayed'],
    maxAge: 7200,
  });
  const drain = drainable(app);
  metrics.watch(app);
  await app.register(multipart);
  await app.register(websocket, { options: { maxPayload: LIMITS.socketMessageBytes } });
  await app.register(staticFiles, { root: publicFolder, serve: false, preCompressed: true, cacheControl: false });

  const routes = modules.flatMap((module) => module.routes ?? []);
  mountRoutes(app, platform, API_BASE, [
    ...allSectionRoutes(platform.registry.sections),
    ...routes,
    openApiRoute(app.routeTable),
  ]);
  mountRoutes(app, platform, '', [metrics.route, ...pageRoutes(publicFolder)]);
  const jobs = modules.flatMap((module) => module.jobs ?? []);
  for (const module of modules) jobs.push(...((await module.start?.(platform, app)) ?? []));
  return { app, jobs, drain };
}
