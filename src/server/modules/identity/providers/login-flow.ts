import type { z } from 'zod';
import { API_BASE, type Language, MINUTE, SECOND } from '#contract/constants.ts';
import { HANDOFF_PARAMETER, type ProviderFault } from '#contract/guest.ts';
import type { loginReply } from '#contract/schemas/auth.ts';
import type { handoffRequest, providerStart } from '#contract/schemas/guest.ts';
import { pickLanguage } from '#domain/language.ts';
import { accountById, type User } from '#server/kernel/accounts/accounts.ts';
import { serves } from '#server/kernel/accounts/domains.ts';
import { type Caller, calledAddress, isOwnOrigin } from '#server/kernel/gate/caller.ts';
import { firstParty } from '#server/kernel/gate/cookies.ts';
import type { Call } from '#server/kernel/gate/route.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { invalid, Refusal } from '#server/kernel/platform/refusal.ts';
import { hashToken, randomToken } from '#server/kernel/platform/secrets.ts';
import { useOnce } from '#server/kernel/platform/single-use.ts';
import { beginSignIn } from '../auth/sign-in-reply.ts';
import { type Reach, reachOf } from '../embed/reach.ts';

// A browser's way to an identity provider and back, whichever provider and protocol it is.

const ATTEMPT_COOKIE = 'signage_provider';
/** Holds the console's verifier on a brand's domain, while the browser is at a callback on another host. */
const RETURN_COOKIE = 'signage_return';
export const RETURN_PATH = '/auth/return';
export const ATTEMPT_LIFETIME = 15 * MINUTE;
const HANDOFF_LIFETIME = 2 * MINUTE;

/** The secrets of one attempt. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

/** It waits in a sealed cookie, which ties the answer to the browser that asked. */
export interface LoginAttempt extends Checks {
  /** A brand's. */
  uuid: string | undefined;
  language: Language;
  widget?: { returnTo: string; challenge: string; foreignOrigin: string | undefined };
  /** The name of the brand's domain on which it began. It reaches only that domain's accounts. */
  domain?: string;
  /** The console's, if that domain is not the callback's host. */
  challenge?: string;
  /** The account whose own provider it leads to. */
  account?: number;
  /** It began at an invitation that leads back to an embedding site. */
  invited?: boolean;
}

/** What a widget's page, or the console on a brand's domain, is sent back with. Only the holder of the verifier can redeem it, once. */
interface Handoff {
  id: string;
  outcome: number | ProviderFault;
  bySignOn: boolean;
  challenge: string;
  foreignOrigin: string | undefined;
  uuid: string | undefined;
}

function cookieOptions(platform: Platform) {
  return { ...firstParty(platform), httpOnly: true, path: `${API_BASE}/auth`, maxAge: ATTEMPT_LIFETIME / SECOND };
}

/**
 * The provider answers at `callbackOrigin`, so the attempt's cookie must be set there, not under another name of this
 * server. A console that leaves a brand's domain for that keeps a verifier, with which it signs in on its return.
 */
export function beginDetour(platform: Platform, call: Call, callbackOrigin: string): string | undefined {
  const { caller, request, reply } = call;
  const { pathname, searchParams: query } = new URL(request.url, callbackOrigin);
  if (request.host === new URL(callbackOrigin).host || query.has('moved')) return undefined;
  if (caller.domain) query.set('domain', caller.domain.name);
  if (caller.domain && !query.has('return_to')) {
    const verifier = randomToken();
    reply.setCookie(RETURN_COOKIE, verifier, cookieOptions(platform));
    query.set('challenge', hashToken(verifier));
  }
  return `${callbackOrigin}${pathname}?${query}&moved`;
}

export async function reachOfAttempt(platform: Platform, { widget, domain: name }: LoginAttempt): Promise<Reach> {
  const domain = platform.domains.named(name);
  return name && !domain ? () => false : reachOf(platform, { foreignOrigin: widget?.foreignOrigin, domain });
}

/** Refuses a page to come back to whose origin nobody lists. */
export async function startAttempt(
  platform: Platform,
  { caller }: Call,
  { uuid, lng, return_to, challenge, domain: began }: z.infer<typeof providerStart>,
): Promise<LoginAttempt> {
  const checks = { state: randomToken(), nonce: randomToken(), verifier: randomToken() };
  const domain = platform.domains.named(began) ?? caller.domain;
  const language = pickLanguage([lng, caller.language]);
  const attempt: LoginAttempt = { uuid: uuid ?? domain?.brand, language, domain: domain?.name, ...checks };
  if (return_to) {
    if (!challenge) throw invalid('challenge', 'validation.required');
    const { origin } = new URL(return_to);
    const own = isOwnOrigin(platform, origin, new URL(platform.publicUrl()).host);
    attempt.widget = { returnTo: return_to, challenge, foreignOrigin: own ? undefined : origin };
    await reachOfAttempt(platform, attempt);
  } else if (domain?.name !== caller.domain?.name) attempt.challenge = challenge;
  return attempt;
}

export function saveAttempt(platform: Platform, { reply }: Call, attempt: LoginAttempt): void {
  const sealed = platform.keys.seal('provider-attempt', attempt, platform.now() + ATTEMPT_LIFETIME);
  reply.setCookie(ATTEMPT_COOKIE, sealed, cookieOptions(platform));
}

/** Reads this browser's attempt and clears its cookie. */
export function takeAttempt<Kept extends LoginAttempt>(platform: Platform, { request, reply }: Call): Kept | undefined {
  const sealed = request.cookies[ATTEMPT_COOKIE];
  if (sealed) reply.clearCookie(ATTEMPT_COOKIE, cookieOptions(platform));
  return platform.keys.unseal<Kept>('provider-attempt', sealed);
}

function sealHandoff(
  platform: Platform,
  outcome: User | ProviderFault,
  terms: Omit<Handoff, 'id' | 'outcome'>,
): string {
  const handoff: Handoff = { id: randomToken(), outcome: typeof outcome === 'string' ? outcome : outcome.id, ...terms };
  return platform.keys.seal('provider-handoff', handoff, platform.now() + HANDOFF_LIFETIME);
}

/** Signs the console in on the host that was called, or has its sign-in page say why not. */
async function enterConsole(
  platform: Platform,
  call: Call,
  { uuid, bySignOn }: Partial<Handoff>,
  outcome: User | ProviderFault,
): Promise<unknown> {
  const { caller, reply } = call;
  const brand = uuid && uuid !== caller.domain?.brand ? `/${encodeURIComponent(uuid)}` : '';
  const login = `${calledAddress(platform, caller)}/login${brand}`;
  if (typeof outcome === 'string') return reply.redirect(`${login}?status=sso_error&reason=${outcome}`);
  // An answer that is posted carries the provider's origin, which must not pass for a widget's.
  await beginSignIn(platform, { ...call, caller: { ...caller, widget: undefined } }, outcome, { bySignOn });
  return reply.redirect(login);
}

/** Sends the browser back to where it started, with a user or the reason why there is none. */
export async function finishAttempt(
  platform: Platform,
  call: Call,
  { widget, uuid, account, challenge, domain: name }: Partial<LoginAttempt>,
  outcome: User | ProviderFault,
): Promise<unknown> {
  const terms = { bySignOn: account !== undefined, uuid };
  if (widget) {
    const { returnTo, ...proof } = widget;
    const url = new URL(returnTo);
    const code = sealHandoff(platform, outcome, { ...terms, ...proof });
    url.search = `${url.search ? `${url.search}&` : ''}${HANDOFF_PARAMETER}=${code}`;
    return call.reply.redirect(url.href);
  }

  const domain = platform.domains.named(name);
  if (!domain || !challenge) return enterConsole(platform, call, terms, outcome);
  const code = sealHandoff(platform, outcome, { ...terms, challenge, foreignOrigin: domain.url });
  return call.reply.redirect(`${domain.url}${API_BASE}${RETURN_PATH}?code=${code}`);
}

/** The user of a handoff that this caller can prove to be theirs, or the reason why there is none. */
async function openHandoff(
  platform: Platform,
  caller: Caller,
  { code, verifier }: z.infer<typeof handoffRequest>,
): Promise<{ handoff?: Handoff; outcome: User | ProviderFault }> {
  const handoff = platform.keys.unseal<Handoff>('provider-handoff', code);
  const origin = caller.foreignOrigin ?? caller.domain?.url;
  const proven = handoff?.challenge === hashToken(verifier) && handoff.foreignOrigin === origin;
  if (!proven || !(await useOnce(platform, handoff.id, platform.now() + HANDOFF_LIFETIME)))
    return { outcome: 'failed' };
  if (typeof handoff.outcome === 'string') return { handoff, outcome: handoff.outcome };
  const user = await platform.db.selectFrom('users').selectAll().where('id', '=', handoff.outcome).executeTakeFirst();
  const served = user && serves(caller.domain, await accountById(platform, user.account_id));
  return { handoff, outcome: served ? user : 'failed' };
}

export async function redeemHandoff(
  platform: Platform,
  call: Call<z.infer<typeof handoffRequest>>,
): Promise<z.infer<typeof loginReply>> {
  const { handoff, outcome } = await openHandoff(platform, call.caller, call.body);
  if (typeof outcome === 'string') throw new Refusal(403, 'sso_error', { text: `errors.sso.${outcome}` });
  return beginSignIn(platform, call, outcome, { bySignOn: handoff?.bySignOn });
}

/** The end of a detour, back on the brand's domain. */
export async function finishDetour(platform: Platform, call: Call<unknown, { code: string }>): Promise<unknown> {
  const { caller, query, request, reply } = call;
  const verifier = request.cookies[RETURN_COOKIE];
  if (!verifier) return enterConsole(platform, call, {}, 'failed');
  reply.clearCookie(RETURN_COOKIE, cookieOptions(platform));
  const { handoff = {}, outcome } = await openHandoff(platform, caller, { code: query.code, verifier });
  return enterConsole(platform, call, handoff, outcome);
}
