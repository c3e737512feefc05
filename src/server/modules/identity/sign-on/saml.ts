import { LIMITS, WORKER_LIMITS } from '#contract/limits.ts';
import { guardedFetch } from '#server/kernel/outside/guarded-fetch.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { Pool } from '#server/kernel/workers/pool.ts';
import { defineWorker } from '#server/kernel/workers/run-worker.ts';
import { type Addresses, isSecureAddress } from './addresses.ts';
import type { Member, SamlConnection } from './connection.ts';
import type { SamlProvider } from './saml-metadata.ts';
import { type Exchange, partyTo } from './saml-party.ts';

interface Attempt {
  account: number;
  nonce: string;
}

// It decides who signs in, so it shares no process with the decoders of files.
const samlWorker = defineWorker<typeof import('./saml-worker.ts')>(
  'saml-worker',
  { lane: 'sign-on', seconds: WORKER_LIMITS.seconds, tooHeavy: 'errors.too_heavy' },
  new Pool(0),
);

async function fetchMetadata(platform: Platform, address: string): Promise<string> {
  if (!isSecureAddress(address)) throw new Refusal(422, 'sign_on.not_secure');
  const { url, body } = await guardedFetch(platform, address, { maxBytes: LIMITS.samlMetadataBytes });
  if (!isSecureAddress(url)) throw new Refusal(422, 'sign_on.not_secure');
  return body.toString();
}

/** `metadata` is the document, or its address. */
export async function readMetadata(platform: Platform, account: number, metadata: string): Promise<SamlProvider> {
  const xml = /^https?:/i.test(metadata) ? await fetchMetadata(platform, metadata) : metadata;
  return samlWorker.run('parseMetadata', [xml], { account });
}

async function exchangeOf(
  platform: Platform,
  connection: SamlConnection,
  addresses: Addresses,
  { account, nonce }: Attempt,
): Promise<Exchange> {
  const provider = await readMetadata(platform, account, connection.metadata);
  if (provider.issuer !== connection.issuer)
    throw new Refusal(422, 'sign_on.other_issuer', { values: { found: provider.issuer } });
  return { provider, addresses, nonce };
}

export async function samlRequestUrl(
  platform: Platform,
  connection: SamlConnection,
  addresses: Addresses,
  attempt: Attempt,
): Promise<string> {
  return partyTo(await exchangeOf(platform, connection, addresses, attempt)).getAuthorizeUrlAsync('', undefined, {});
}

/** As when someone clicks the application's tile at their provider. */
export function isUnasked(account: number, response: string): Promise<boolean> {
  return samlWorker.run('isUnasked', [response], { account });
}

/** Throws if anything about the response is off. */
export async function readSamlAnswer(
  platform: Platform,
  connection: SamlConnection,
  addresses: Addresses,
  attempt: Attempt,
  response: string,
): Promise<Member> {
  const exchange = await exchangeOf(platform, connection, addresses, attempt);
  return samlWorker.run('readResponse', [exchange, connection.groups_claim, response], { account: attempt.account });
}
