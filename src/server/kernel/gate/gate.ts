import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ACCOUNT_HEADER, API_BASE } from '#contract/constants.ts';
import { failure } from '#contract/schemas/basics.ts';
import { waitForBandwidth } from '../platform/bandwidth.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { type Actor, actingAs, demand } from './actor.ts';
import { type Caller, callerOf, languageOf } from './caller.ts';
import { checkXsrf } from './cookies.ts';
import { sendReplay, settleKey, useKey } from './idempotency.ts';
import { checkShape } from './input-shape.ts';
import { type Access, isOwing, type Route } from './route.ts';
import { unknownFieldCheck } from './unknown-fields.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    declared?: Route;
  }
  interface FastifyInstance {
    /** Every call that has been mounted, with its whole path. */
    routeTable: Route[];
  }
}

interface Admission {
  caller: Caller;
  actor?: Actor;
  /** The body before its schema has read it. */
  sent?: unknown;
  /** The id of the `Idempotency-Key` that this call holds. */
  claimed?: number;
}

/** Makes a route that bypasses `mountRoutes` fail at start-up. Preflights are answered for everyone. */
export function requireDeclarations(app: FastifyInstance): void {
  app.decorate('routeTable', [] as Route[]);
  app.addHook('onRoute', ({ method, url, config }) => {
    if (config?.declared?.method === method) app.routeTable.push({ ...config.declared, path: url });
    if (!config?.access && method !== 'OPTIONS') throw new Error(`${method} ${url} does not declare its access.`);
  });
}

async function admitRequest(
  platform: Platform,
  { access, inPerson, atHome, provisioning }: Route,
  request: FastifyRequest,
): Promise<Admission> {
  const caller = callerOf(platform, request);
  if (access === 'open') return { caller };

  const { authenticator } = platform.registry;
  const own = await authenticator.authenticate(platform, caller, request);
  const customer = request.headers['x-account'];
  const actor = own && customer !== undefined ? await authenticator.enter(platform, own, String(customer)) : own;
  if (!actor && access !== 'guest') throw new Refusal(401, 'unauthenticated');
  if (!caller.widget) checkXsrf(request);
  if (actor?.provisioning && !provisioning) throw new Refusal(403, 'scim.only');
  if (provisioning && !actor?.provisioning) throw new Refusal(403, 'scim.token_needed');
  if (!actor || access === 'guest') return { caller, actor };

  const steps = isOwing(access) ? access.owing : [undefined];
  if (!steps.includes(actor.owes)) {
    throw actor.owes ? new Refusal(401, 'step_owed', { name: actor.owes }) : new Refusal(409, 'step_done');
  }
  const believed = request.headers[ACCOUNT_HEADER];
  if (!atHome && believed && Number(believed) !== actor.account.id) throw new Refusal(409, 'account_changed');
  if (!isOwing(access) && access !== 'signed-in') demand(actor, access);
  if (inPerson && actor.signIn.kind !== 'person') throw new Refusal(403, 'in_person_only');
  if (inPerson && !atHome && actor.account !== actor.home) throw new Refusal(403, 'own_users_only');
  return { caller, actor: atHome ? { ...actor, account: actor.home } : actor };
}

/** Every HTTP call passes here: origin, sign-in, XSRF and permission before the body is read, then the schemas. */
export function mountRoutes(app: FastifyInstance, platform: Platform, prefix: string, routes: Route[]): void {
  const { pending } = platform;
  const admissions = new WeakMap<FastifyRequest, Admission>();

  for (const declared of routes) {
    const { method, path, access, body, query, params, reply: replySchema, handle } = declared;
    const schemas = Object.entries({ body, querystring: query, params }).filter(([, schema]) => schema);
    // Screens and identity providers are others' programs, which may send what this version does not know.
    const checkFields = prefix === API_BASE ? unknownFieldCheck(declared, routes) : undefined;
    app.route({
      method,
      url: prefix + path,
      config: { access, declared },
      schema: {
        ...Object.fromEntries(schemas),
        response: { ...(replySchema && { 200: replySchema }), '4xx': failure },
      },
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        const admission = await pending.run(() => admitRequest(platform, declared, request));
        admissions.set(request, admission);
        if (!body) return;
        const bytes = Number(request.headers['content-length'] ?? 0);
        await waitForBandwidth(
          admission.actor?.account.id ?? request.ip,
          Math.min(bytes, request.routeOptions.bodyLimit),
        );
      },
      async preValidation(request, reply) {
        for (const input of [request.params, request.query, request.body]) checkShape(input);
        const admission = admissions.get(request) as Admission;
        admission.sent = request.body;

        const key = request.headers['idempotency-key'];
        const { actor } = admission;
        if (key === undefined || method !== 'POST' || !actor) return;
        const use = await pending.run(() => useKey(platform, actor, String(key), request));
        if ('replay' in use) return sendReplay(reply, use.replay);
        admission.claimed = use.claimed;
      },
      onSend(request, reply, payload, done) {
        if (payload instanceof Readable) void pending.track(finished(payload));
        const claimed = admissions.get(request)?.claimed;
        if (claimed === undefined) return done();
        void pending
          .track(settleKey(platform, claimed, reply, payload))
          .catch((err: unknown) => request.log.error({ err }, 'the answer to an idempotency key was not stored'))
          .then(() => done());
      },
      handler(request, reply) {
        const { caller, actor, sent } = admissions.get(request) as Admission;
        checkFields?.(sent, declared.body ? request.body : {});
        const context =
          actor && access !== 'guest' ? { ...actingAs(platform, actor), language: languageOf(request) } : platform;
        const { body, query, params } = request;
        return pending.run(async () => handle(context, { body, query, params, caller, actor, request, reply }));
      },
    });
  }
}
