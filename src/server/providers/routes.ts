import { API_BASE, MINUTE, SECOND } from '#contract/constants.ts';
import { HANDOFF_PARAMETER, type Provider, type ProviderFault, type ProviderIntent } from '#contract/guest.ts';
import { loginReply } from '#contract/schemas/auth.ts';
import { handoffRequest, providerInPath, providerStart } from '#contract/schemas/guest.ts';
import { pickLanguage } from '#domain/language.ts';
import { beginSignIn } from '../auth/sign-in-reply.ts';
import { isOwnOrigin } from '../gate/caller.ts';
import { firstParty } from '../gate/cookies.ts';
import { type Reach, reachOf } from '../gate/origins.ts';
import { type Call, type Route, route } from '../gate/route.ts';
import type { Platform } from '../platform/platform.ts';
import { invalid, notFound, Refusal } from '../platform/refusal.ts';
import { hashToken, randomToken } from '../platform/secrets.ts';
import { useOnce } from '../platform/single-use.ts';
import type { User } from '../users/users.ts';
import { userFor, type Wish } from './matching.ts';
import { authorizationUrl, type Checks, configuredProviders, identify } from './providers.ts';

const ATTEMPT_COOKIE = 'signage_provider';
const ATTEMPT_LIFETIME = 15 * MINUTE;
const HANDOFF_LIFETIME = 2 * MINUTE;

/** One trip to a provider. It waits in a sealed cookie, which ties the answer to the browser that asked. */
interface Attempt extends Wish, Checks {
  provider: Provider;
  widget?: { returnTo: string; challenge: string; foreignOrigin: string | undefined };
}

/** What a widget's page is sent back with. Only the holder of the verifier can redeem it, once. */
interface Handoff {
  id: string;
  outcome: number | ProviderFault;
  challenge: string;
  foreignOrigin: string | undefined;
}

function attemptCookie(platform: Platform) {
  return { ...firstParty(platform), httpOnly: true, path: `${API_BASE}/auth`, maxAge: ATTEMPT_LIFETIME / SECOND };
}

function reachOfAttempt(platform: Platform, { widget }: Attempt): Promise<Reach> {
  return reachOf(platform, { foreignOrigin: widget?.foreignOrigin });
}

/** Sends the browser back to where it started, with a user or the reason why there is none. */
async function finish(
  platform: Platform,
  call: Call,
  attempt: Partial<Attempt>,
  outcome: User | ProviderFault,
): Promise<unknown> {
  const { widget, uuid } = attempt;
  if (widget) {
    const { returnTo, ...proof } = widget;
    const handoff: Handoff = {
      id: randomToken(),
      outcome: typeof outcome === 'string' ? outcome : outcome.id,
      ...proof,
    };
    const url = new URL(returnTo);
    const code = platform.keys.seal('provider-handoff', handoff, platform.now() + HANDOFF_LIFETIME);
    url.search = `${url.search ? `${url.search}&` : ''}${HANDOFF_PARAMETER}=${code}`;
    return call.reply.redirect(url.href);
  }

  const login = `${platform.publicUrl()}/login${uuid ? `/${encodeURIComponent(uuid)}` : ''}`;
  if (typeof outcome === 'string') return call.reply.redirect(`${login}?status=sso_error&reason=${outcome}`);
  await beginSignIn(platform, call, outcome);
  return call.reply.redirect(login);
}

function startRoute(intent: ProviderIntent): Route {
  return route({
    method: 'GET',
    path: `/auth/${intent}/:provider`,
    summary: `Redirect to Google or Microsoft in order to ${intent === 'login' ? 'sign in' : 'sign up'}`,
    access: 'open',
    params: providerInPath,
    query: providerStart,
    async handle(platform, call) {
      const {
        params: { provider },
        query: { uuid, lng, return_to, challenge },
        caller,
        request,
        reply,
      } = call;
      if (!configuredProviders(platform.settings).includes(provider)) throw notFound();
      // The provider answers at the public address, so the cookie must be set there, not under another name of this server.
      const { host } = new URL(platform.publicUrl());
      if (request.host !== host && !request.url.endsWith('&moved')) {
        return reply.redirect(`${platform.publicUrl()}${request.url}${request.url.includes('?') ? '' : '?'}&moved`);
      }

      const checks = { state: randomToken(), nonce: randomToken(), verifier: randomToken() };
      const attempt: Attempt = { provider, intent, uuid, language: pickLanguage([lng, caller.language]), ...checks };
      if (return_to) {
        if (!challenge) throw invalid('challenge', 'validation.required');
        const { origin } = new URL(return_to);
        attempt.widget = {
          returnTo: return_to,
          challenge,
          foreignOrigin: isOwnOrigin(platform, origin, host) ? undefined : origin,
        };
        await reachOfAttempt(platform, attempt);
      }

      try {
        const sealed = platform.keys.seal('provider-attempt', attempt, platform.now() + ATTEMPT_LIFETIME);
        const url = await authorizationUrl(platform, provider, checks);
        return reply.setCookie(ATTEMPT_COOKIE, sealed, attemptCookie(platform)).redirect(url);
      } catch (err) {
        platform.log.error({ err, provider }, 'identity provider cannot be reached');
        return finish(platform, call, attempt, 'failed');
      }
    },
  });
}

export const providerRoutes: Route[] = [
  startRoute('login'),
  startRoute('register'),

  route({
    method: 'GET',
    path: '/auth/callback/:provider',
    summary: 'Where a provider sends the browser back to',
    access: 'open',
    params: providerInPath,
    async handle(platform, call) {
      const {
        params: { provider },
        request,
        reply,
      } = call;
      const attempt = platform.keys.unseal<Attempt>('provider-attempt', request.cookies[ATTEMPT_COOKIE]);
      reply.clearCookie(ATTEMPT_COOKIE, attemptCookie(platform));
      if (attempt?.provider !== provider) return finish(platform, call, {}, 'failed');

      const person = await identify(platform, provider, request.url.split('?')[1] ?? '', attempt).catch(
        (err: unknown) => {
          platform.log.warn({ err, provider }, "an identity provider's answer was refused");
        },
      );
      const outcome = person
        ? await userFor(platform, await reachOfAttempt(platform, attempt), person, attempt)
        : 'failed';
      return finish(platform, call, attempt, outcome);
    },
  }),

  route({
    method: 'POST',
    path: '/auth/handoff',
    summary: 'Sign a widget in with the one-time code that its page came back with',
    access: 'guest',
    body: handoffRequest,
    reply: loginReply,
    async handle(platform, call) {
      const { body, caller } = call;
      const handoff = platform.keys.unseal<Handoff>('provider-handoff', body.code);
      const proven = handoff?.challenge === hashToken(body.verifier) && handoff.foreignOrigin === caller.foreignOrigin;
      const outcome =
        proven && (await useOnce(platform, handoff.id, platform.now() + HANDOFF_LIFETIME)) ? handoff.outcome : 'failed';
      const user =
        typeof outcome === 'number' &&
        (await platform.db.selectFrom('users').selectAll().where('id', '=', outcome).executeTakeFirst());
      if (!user)
        throw new Refusal(403, 'sso_error', { text: `errors.sso.${typeof outcome === 'string' ? outcome : 'failed'}` });
      return beginSignIn(platform, call, user);
    },
  }),
];
