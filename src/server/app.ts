import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import multipart from '@fastify/multipart';
import staticFiles from '@fastify/static';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { jsonSchemaTransform, serializerCompiler } from 'fastify-type-provider-zod';
import { API_BASE, PLAYER_API_BASE, PRODUCT_NAME } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { SERVER_PLUGINS } from '#plugins/server.ts';
import manifest from '../../package.json';
import { firewallRoute } from './accounts/firewall.ts';
import { accountRoutes } from './accounts/settings.ts';
import { setupRoutes } from './accounts/setup.ts';
import { alertRoutes } from './alerts/routes.ts';
import { passwordResetRoutes } from './auth/password-reset.ts';
import { authRoutes, xsrfRoute } from './auth/routes.ts';
import { brandRoutes } from './brands/routes.ts';
import { channelRoutes } from './channels/routes.ts';
import { commandRoutes } from './commands/routes.ts';
import { contentRoutes } from './content/routes.ts';
import { customerRoutes } from './customers/routes.ts';
import { switchingRoutes } from './customers/switching.ts';
import { dashboardRoutes } from './dashboard/routes.ts';
import { defaultsRoutes } from './defaults/routes.ts';
import { deviceRoutes } from './devices/routes.ts';
import { mintRoute } from './embed/minting.ts';
import { originRoutes } from './embed/origins.ts';
import { fileRoute } from './files/serving.ts';
import { fontRoutes } from './fonts/routes.ts';
import { answerError, checkWithZod } from './gate/errors.ts';
import { mountRoutes, requireDeclarations } from './gate/gate.ts';
import { route } from './gate/route.ts';
import { mountSocket } from './gate/socket.ts';
import { licenseRoutes } from './licenses/routes.ts';
import { liveSocket } from './live/socket.ts';
import { mediaRoutes } from './media/routes.ts';
import { notificationRoutes } from './notifications/routes.ts';
import { drainable } from './operations/draining.ts';
import type { Metrics } from './operations/metrics.ts';
import { pageRoutes } from './pages/routes.ts';
import type { Platform } from './platform/platform.ts';
import { notFound } from './platform/refusal.ts';
import { mountPluginPages } from './plugins/public-pages.ts';
import { sourceRoute } from './plugins/screen-route.ts';
import { providerRoutes } from './providers/routes.ts';
import { registrationRoutes } from './registration/routes.ts';
import { reportRoutes } from './reports/routes.ts';
import { mountScim } from './scim/mounting.ts';
import type { Presence } from './screens/presence.ts';
import { screenRoutes } from './screens/routes.ts';
import { imageRoute } from './screens/screenshots.ts';
import { screenSocket } from './screens/socket.ts';
import { mountUploads } from './screens/uploads.ts';
import { searchRoute } from './search/routes.ts';
import { allSectionRoutes } from './sections/all.ts';
import { serviceRoutes } from './services/routes.ts';
import { mountSignOn } from './sign-on/routes.ts';
import { accountTagRoutes } from './tags/section.ts';
import { templateRoutes } from './templates/routes.ts';
import { tokenRoutes } from './tokens/routes.ts';
import { twofaRoutes } from './twofa/routes.ts';
import { groupRoutes } from './users/groups-section.ts';
import { profileRoutes } from './users/profile.ts';
import { roleRoutes } from './users/roles-section.ts';
import { userRoutes } from './users/section.ts';

function createFastify({ log, settings }: Platform): FastifyInstance {
  const app = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodyBytes,
    trustProxy: settings.TRUSTED_PROXIES.length > 0 && settings.TRUSTED_PROXIES,
    routerOptions: { ignoreTrailingSlash: true },
    forceCloseConnections: true,
    genReqId: ({ headers }) => /^[\w-]{1,64}$/.exec(String(headers['x-request-id'] ?? ''))?.[0] ?? randomUUID(),
    frameworkErrors: answerError,
  });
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
    const notable = req.method !== 'OPTIONS' && req.url.startsWith(API_BASE);
    req.log[notable ? 'info' : 'debug']({ req, status, ms: Math.round(elapsedTime) }, 'request');
    done();
  });
  return app;
}

interface Parts {
  presence: Presence;
  metrics: Metrics;
  /** Holds the browser build. */
  publicFolder: string;
}

/** Puts the HTTP side together. */
export async function buildApp(
  platform: Platform,
  { presence, metrics, publicFolder }: Parts,
): Promise<{ app: FastifyInstance; drain(): Promise<void> }> {
  const app = createFastify(platform);
  requireDeclarations(app);

  await app.register(cookie);
  // Any origin may ask. What it may reach is decided in the gate, where the account is known.
  await app.register(cors, {
    origin: true,
    credentials: true,
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: ['retry-after', 'x-request-id'],
    maxAge: 7200,
  });
  const drain = drainable(app);
  metrics.watch(app);
  await app.register(multipart);
  await app.register(websocket, { options: { maxPayload: LIMITS.socketMessageBytes } });
  await app.register(staticFiles, { root: publicFolder, serve: false, preCompressed: true, cacheControl: false });
  await app.register(swagger, {
    openapi: { info: { title: PRODUCT_NAME, version: manifest.version } },
    transform: jsonSchemaTransform,
  });

  const openApiRoute = route({
    method: 'GET',
    path: '/openapi.json',
    access: 'open',
    handle: async () => app.swagger(),
  });

  mountRoutes(app, platform, API_BASE, [
    ...setupRoutes,
    ...authRoutes,
    ...passwordResetRoutes,
    ...registrationRoutes,
    ...providerRoutes,
    ...twofaRoutes,
    ...profileRoutes,
    ...accountRoutes,
    ...userRoutes,
    ...roleRoutes,
    ...groupRoutes,
    ...customerRoutes,
    ...switchingRoutes,
    ...licenseRoutes,
    ...tokenRoutes,
    mintRoute,
    ...originRoutes,
    ...brandRoutes,
    ...dashboardRoutes,
    ...alertRoutes,
    ...notificationRoutes,
    searchRoute,
    ...allSectionRoutes,
    ...deviceRoutes,
    ...mediaRoutes,
    ...channelRoutes,
    ...contentRoutes,
    ...serviceRoutes,
    ...SERVER_PLUGINS.flatMap(({ routes = [] }) => routes),
    ...reportRoutes,
    ...templateRoutes,
    ...fontRoutes,
    ...accountTagRoutes,
    ...defaultsRoutes,
    firewallRoute,
    fileRoute,
    ...commandRoutes,
    imageRoute,
    openApiRoute,
  ]);
  mountRoutes(app, platform, PLAYER_API_BASE, [
    ...screenRoutes(platform, presence),
    sourceRoute,
    ...SERVER_PLUGINS.flatMap((plugin) => plugin.screenRoutes ?? []),
  ]);
  await mountUploads(app, platform);
  await mountPluginPages(
    app,
    platform,
    SERVER_PLUGINS.flatMap(({ pages = [] }) => pages),
  );
  mountRoutes(app, platform, '', [xsrfRoute, metrics.route, ...pageRoutes(publicFolder)]);
  await mountSignOn(app, platform);
  await mountScim(app, platform);
  mountSocket(app, liveSocket(platform));
  mountSocket(app, screenSocket(platform, presence));
  return { app, drain };
}
