import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import cookie from '@fastify/cookie';
import staticFiles from '@fastify/static';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { mountAccounts } from './accounts.ts';
import { mountBilling } from './billing.ts';
import { html, sendPage } from './layout.ts';
import { policyFor } from './policy.ts';
import type { Signage } from './signage.ts';
import type { Store } from './store.ts';
import { mountWebhooks } from './webhooks.ts';
import { mountWidgetPages } from './widget-pages.ts';

// A reseller's own site. Nothing in this folder imports the signage server's code: it uses only the public API.

/** Beside this module, in the source and in the build. */
export const SITE_FOLDER = fileURLToPath(new URL('site/', import.meta.url));

export async function createPortal(
  store: Store,
  signage: Signage,
): Promise<{ app: FastifyInstance; subscribe(address: string): Promise<void> }> {
  const app = Fastify({ forceCloseConnections: true });
  await app.register(cookie, { secret: randomBytes(32) });
  await app.register(staticFiles, { root: SITE_FOLDER, index: false });
  // Forms and webhooks both read their bodies as text.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_, body, done) => done(null, body));
  app.setErrorHandler(({ statusCode = 500, message }: FastifyError, request, reply) => {
    if (request.method !== 'GET') return reply.status(statusCode).send({ message });
    return sendPage(reply.status(statusCode), { title: 'This page is not available', lead: message, body: html`` });
  });

  const template = await readFile(`${SITE_FOLDER}index.html`, 'utf8');
  const home = template.replaceAll('$SERVER', signage.server).replaceAll('$BRAND', signage.brand);
  await app.register(async (pages) => {
    pages.addHook('onRequest', async (_, reply) => {
      reply.header('content-security-policy', policyFor(signage.server));
    });
    pages.get('/', (_, reply) => reply.type('text/html').send(home));
    mountAccounts(pages, store, signage);
    mountWidgetPages(pages, store, signage);
    mountBilling(pages, store, signage);
  });
  return { app, subscribe: mountWebhooks(app, store, signage) };
}
