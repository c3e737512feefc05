import type { FastifyInstance } from 'fastify';
import { API_BASE } from '#contract/constants.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { signOnStart } from '#contract/schemas/guest.ts';
import { nameInPath, samlAnswer } from '#contract/schemas/sign-on.ts';
import { TESTED_PARAMETER } from '#contract/sign-on.ts';
import { inheritedBrand } from '#server/kernel/accounts/brands.ts';
import { addressOf, serves } from '#server/kernel/accounts/domains.ts';
import { calledAddress } from '#server/kernel/gate/caller.ts';
import { mountRoutes } from '#server/kernel/gate/gate.ts';
import { type Call, DONE, type Route, route } from '#server/kernel/gate/route.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { reachOf } from '../embed/reach.ts';
import { takeReturnPage } from '../embed/return-page.ts';
import {
  beginDetour,
  finishAttempt,
  reachOfAttempt,
  saveAttempt,
  startAttempt,
  takeAttempt,
} from '../providers/login-flow.ts';
import { addressesAt, callbackOriginOf, signOnLink } from './addresses.ts';
import { admitMember } from './admitting.ts';
import { type Connection, storedSignOn, unsealConnection } from './connection.ts';
import { findBySignOnName } from './finding.ts';
import { causeIn, readAnswer, requestUrl, type SignOnAttempt } from './protocols.ts';
import { sendRelayPage } from './relay-page.ts';
import { isUnasked } from './saml.ts';
import { ownMetadata } from './saml-party.ts';
import { signOnSettingsRoutes } from './settings-routes.ts';
import { finishTest } from './testing.ts';

/** What `work` makes of the account's connection. A failure is logged, and gives undefined. */
async function withConnection<Result>(
  platform: Platform,
  attempt: SignOnAttempt,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result | undefined> {
  const connection = unsealConnection(platform, (await storedSignOn(platform, attempt.account)).connection);
  return (
    connection &&
    work(connection).catch((failure: unknown) => {
      platform.log.warn({ account: attempt.account, cause: causeIn('en', failure) }, 'single sign-on failed');
      return undefined;
    })
  );
}

async function receive(
  platform: Platform,
  call: Call<unknown, unknown, { id: number }>,
  attempt: SignOnAttempt | undefined,
  answer: string,
): Promise<unknown> {
  if (attempt?.account !== call.params.id) return finishAttempt(platform, call, {}, 'failed');
  if (attempt.test) {
    await finishTest(platform, attempt, answer);
    return call.reply.redirect(`${calledAddress(platform, call.caller)}/admin/account/security?${TESTED_PARAMETER}`);
  }
  const member = await withConnection(platform, attempt, (connection) =>
    readAnswer(platform, connection, attempt, answer),
  );
  const outcome = member ? await admitMember(platform, attempt, member) : 'failed';
  const page = attempt.invited && typeof outcome !== 'string' && (await takeReturnPage(platform, outcome));
  return page ? call.reply.redirect(page) : finishAttempt(platform, call, attempt, outcome);
}

const linkRoute = route({
  method: 'GET',
  path: '/sso/:name',
  summary: "An account's own link: redirect to its identity provider",
  status: 302,
  access: 'open',
  params: nameInPath,
  query: signOnStart,
  async handle(platform, call) {
    await consumeRateLimit(platform, 'signOnsPerClient', call.caller.ip);
    const planned = await startAttempt(platform, call, call.query);
    const account = await findBySignOnName(platform, await reachOfAttempt(platform, planned), call.params.name);
    if (!account) return finishAttempt(platform, call, planned, 'no_sign_on');
    const detour = beginDetour(platform, call, await callbackOriginOf(platform, account.id));
    if (detour) return call.reply.redirect(detour);

    const uuid = call.query.uuid ?? (await inheritedBrand(platform, account))?.uuid;
    const attempt = { ...planned, uuid, account: account.id, invited: call.query.invited !== undefined };
    const url = await withConnection(platform, attempt, (connection) => requestUrl(platform, connection, attempt));
    if (!url) return finishAttempt(platform, call, attempt, 'unreachable');
    saveAttempt(platform, call, attempt);
    return call.reply.redirect(url);
  },
});

const routes: Route[] = [
  route({
    method: 'GET',
    path: '/auth/sso/names/:name',
    summary: "Whether an account's link ends in this name",
    access: 'guest',
    params: nameInPath,
    reply: success,
    async handle(platform, { params, caller }) {
      await consumeRateLimit(platform, 'signOnsPerClient', caller.ip);
      if (await findBySignOnName(platform, await reachOf(platform, caller), params.name)) return DONE;
      throw new Refusal(404, 'sso_error', { text: 'errors.sso.no_sign_on' });
    },
  }),

  route({
    method: 'GET',
    path: '/auth/sso/metadata/:id',
    summary: "The SAML metadata to give to an account's provider",
    produces: ['application/samlmetadata+xml'],
    access: 'open',
    params: idInPath,
    handle: async (platform, { params, caller, reply }) =>
      reply
        .type('application/samlmetadata+xml')
        .send(ownMetadata(addressesAt(calledAddress(platform, caller), params.id))),
  }),

  route({
    method: 'GET',
    path: '/auth/sso/callback/:id',
    summary: "Where an account's OpenID Connect provider sends the browser back to",
    status: 302,
    access: 'open',
    params: idInPath,
    handle: (platform, call) =>
      receive(platform, call, takeAttempt<SignOnAttempt>(platform, call), call.request.url.split('?')[1] ?? ''),
  }),
];

const samlCallbackRoute = route({
  method: 'POST',
  path: '/auth/sso/callback/:id',
  summary: "Where an account's SAML provider has the browser post its response",
  consumes: 'application/x-www-form-urlencoded',
  status: 302,
  access: 'open',
  params: idInPath,
  body: samlAnswer,
  async handle(platform, call) {
    const { SAMLResponse, relayed } = call.body;
    const attempt = takeAttempt<SignOnAttempt>(platform, call);
    if (attempt) return receive(platform, call, attempt, SAMLResponse);
    if (!relayed) return sendRelayPage(call, SAMLResponse);

    await consumeRateLimit(platform, 'signOnsPerClient', call.caller.ip);
    const account = await platform.db
      .selectFrom('accounts')
      .select(['id', 'ancestors', 'sign_on_name'])
      .where('id', '=', call.params.id)
      .executeTakeFirst();
    // A response that nobody asked for signs nobody in. It only leads to asking for one.
    if (account?.sign_on_name && serves(call.caller.domain, account) && (await isUnasked(account.id, SAMLResponse)))
      return call.reply.redirect(signOnLink(addressOf(platform, account), account.sign_on_name));
    return finishAttempt(platform, call, {}, 'failed');
  },
});

export async function mountSignOn(app: FastifyInstance, platform: Platform): Promise<void> {
  mountRoutes(app, platform, '', [linkRoute]);
  mountRoutes(app, platform, API_BASE, [...routes, ...signOnSettingsRoutes]);
  // In a scope of its own, so that no other route takes a form.
  await app.register(async (scope) => {
    scope.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_, body, done) =>
      done(null, Object.fromEntries(new URLSearchParams(body as string))),
    );
    mountRoutes(scope, platform, API_BASE, [samlCallbackRoute]);
  });
}
