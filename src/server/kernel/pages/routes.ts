import { sql } from 'kysely';
import { z } from 'zod';
import { FONTS_PATH } from '#contract/built-in-fonts.ts';
import { success } from '#contract/schemas/basics.ts';
import { findBrand } from '../accounts/brands.ts';
import { calledAddress } from '../gate/caller.ts';
import { BRAND_COOKIE, CONSOLE_COOKIE } from '../gate/cookies.ts';
import { DONE, type Route, route } from '../gate/route.ts';
import { notFound } from '../platform/refusal.ts';
import { diskSpace } from '../storage/reserve.ts';
import { sendBrandedPage } from './branded.ts';
import { folderRoute, sendBuiltFile } from './files.ts';
import { consolePolicy } from './policy.ts';

/** With the files that browsers and crawlers ask any site for, which are no brand's uuid. */
const SERVER_PATHS = /^\/(spa|player|widgets|healthz|[^/]+\.\w+$)(\/|$)/;
/** Only unbranded: a brand's page must not flash the default look first. */
const PRERENDERED_PATHS = /^\/(login\/?)?$/;
const CONSOLE_PAGE = 'console/index.html';
const PLAYER_PAGE = 'player/index.html';
/** With no service worker, only a page that counts as fresh opens while the server is down. The player renews it itself. */
const PLAYER_CACHING = 'private, max-age=31536000';

export const pageRoutes = (publicFolder: string): Route[] => [
  route({
    method: 'GET',
    path: '/healthz',
    summary: 'Answers 200 when the server is ready',
    access: 'open',
    reply: success.extend({
      disk: z.enum(['ok', 'low', 'full']).describe('`full` when files are refused, which leaves the server ready.'),
    }),
    async handle({ db, dataFolder, settings }) {
      await db.selectNoFrom(sql`1`.as('ready')).execute();
      const { free, reserve, low } = await diskSpace({ dataFolder, settings });
      return { ...DONE, disk: free <= reserve ? 'full' : low ? 'low' : 'ok' } as const;
    },
  }),

  folderRoute(publicFolder, '/widgets', 'widgets'),
  folderRoute(publicFolder, '/spa/console', 'console'),
  folderRoute(publicFolder, FONTS_PATH, 'fonts'),
  folderRoute(publicFolder, '/player/chunks', 'player/chunks'),

  route({
    method: 'GET',
    path: '/player',
    access: 'open',
    async handle(platform, { caller, reply }) {
      const brand = await findBrand(platform, caller.domain?.brand);
      return brand
        ? sendBrandedPage(reply, publicFolder, PLAYER_PAGE, brand, PLAYER_CACHING)
        : sendBuiltFile(reply, PLAYER_PAGE, PLAYER_CACHING);
    },
  }),

  route({
    method: 'GET',
    path: '/player/worker.js',
    access: 'open',
    // By itself a worker reaches only what lies within its folder, which /player does not.
    handle: async (_, { reply }) =>
      sendBuiltFile(reply.header('service-worker-allowed', '/player'), 'player/worker.js'),
  }),

  route({
    method: 'GET',
    path: '/switchAccount',
    access: 'open',
    handle: async (_, { reply }) => reply.redirect('/admin/switchAccount'),
  }),

  route({
    method: 'GET',
    path: '/*',
    access: 'open',
    async handle(platform, { caller, request, reply }) {
      const [path = ''] = request.url.split('?');
      if (SERVER_PATHS.test(path)) throw notFound();
      reply
        .header('content-security-policy', consolePolicy(platform, calledAddress(platform, caller)))
        .header('referrer-policy', 'same-origin');
      const brand = await findBrand(platform, caller.domain?.brand);
      if (brand) return sendBrandedPage(reply, publicFolder, CONSOLE_PAGE, brand);
      const signIn = PRERENDERED_PATHS.test(path) && !request.cookies[CONSOLE_COOKIE] && !request.cookies[BRAND_COOKIE];
      return sendBuiltFile(reply, signIn ? `console/login.${caller.language}.html` : CONSOLE_PAGE);
    },
  }),
];
