import * as oidc from 'openid-client';
import { API_BASE } from '#contract/constants.ts';
import { PROVIDERS, type Provider } from '#contract/guest.ts';
import { LIMITS } from '#contract/limits.ts';
import { email as emailSchema } from '#contract/schemas/basics.ts';
import type { Platform } from '../platform/platform.ts';
import type { Settings } from '../platform/settings.ts';

type Claims = oidc.IDToken;

/** Whether a provider really knows that the address is this person's. */
const VOUCHES_FOR_EMAIL: Record<Provider, (claims: Claims, email: string) => boolean> = {
  // Only for the mailboxes that Google hosts. Any other was verified once, and may have changed hands since.
  google: (claims, email) => claims.email_verified === true && (email.endsWith('@gmail.com') || Boolean(claims.hd)),
  // A tenant's administrator can type any address. The optional claim says that the tenant owns its domain.
  microsoft: (claims) => [true, 'true', 1, '1'].includes(claims.xms_edov as string),
};

export interface OutsidePerson {
  issuer: string;
  subject: string;
  email: string | undefined;
  emailTrusted: boolean;
  first_name: string;
  last_name: string;
}

/** The secrets of one trip to a provider and back. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

function registrationAt(provider: Provider, settings: Settings): { issuer: string; id?: string; secret?: string } {
  const prefix = provider === 'google' ? 'GOOGLE' : 'MICROSOFT';
  return {
    issuer: settings[`${prefix}_ISSUER`],
    id: settings[`${prefix}_CLIENT_ID`],
    secret: settings[`${prefix}_CLIENT_SECRET`],
  };
}

export function configuredProviders(settings: Settings): Provider[] {
  return PROVIDERS.filter((provider) => registrationAt(provider, settings).id);
}

/** For Microsoft's `common` endpoint, the library checks each token's issuer against the tenant that it names. */
function discover({ settings }: Platform, provider: Provider): Promise<oidc.Configuration> {
  const { issuer, id = '', secret } = registrationAt(provider, settings);
  const execute = [
    oidc.enableNonRepudiationChecks,
    ...(issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : []),
  ];
  return oidc.discovery(new URL(issuer), id, secret, undefined, { execute, timeout: 10 });
}

function callbackUrl({ publicUrl }: Platform, provider: Provider): string {
  return `${publicUrl()}${API_BASE}/auth/callback/${provider}`;
}

export async function authorizationUrl(
  platform: Platform,
  provider: Provider,
  { state, nonce, verifier }: Checks,
): Promise<string> {
  return oidc.buildAuthorizationUrl(await discover(platform, provider), {
    redirect_uri: callbackUrl(platform, provider),
    scope: 'openid email profile',
    prompt: 'select_account',
    state,
    nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  }).href;
}

function nameFrom(claim: unknown): string {
  return typeof claim === 'string'
    ? [...claim.replaceAll('\0', '').trim()].slice(0, LIMITS.textLength / 2).join('')
    : '';
}

/** Redeems the provider's answer, which is the callback's query string. Throws if anything about it is off. */
export async function identify(
  platform: Platform,
  provider: Provider,
  answer: string,
  checks: Checks,
): Promise<OutsidePerson> {
  const tokens = await oidc.authorizationCodeGrant(
    await discover(platform, provider),
    new URL(`${callbackUrl(platform, provider)}?${answer}`),
    {
      expectedState: checks.state,
      expectedNonce: checks.nonce,
      pkceCodeVerifier: checks.verifier,
    },
  );
  const claims = tokens.claims() as Claims;
  const email = emailSchema.safeParse(claims.email).data;
  return {
    issuer: claims.iss,
    subject: claims.sub,
    email,
    emailTrusted: email !== undefined && VOUCHES_FOR_EMAIL[provider](claims, email),
    first_name: nameFrom(claims.given_name),
    last_name: nameFrom(claims.family_name),
  };
}
