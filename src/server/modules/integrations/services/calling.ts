import type { Updateable } from 'kysely';
import { z } from 'zod';
import { DAY, MINUTE, SECOND } from '#contract/constants.ts';
import type { Authorisation } from '#contract/schemas/service.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { type Fetched, type FetchOptions, guardedFetch } from '#server/kernel/outside/guarded-fetch.ts';
import { waitForBandwidth } from '#server/kernel/platform/bandwidth.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { accessOf } from './access.ts';
import type { StoredService } from './services.ts';

const tokenReply = z.object({ access_token: z.string().min(1), expires_in: z.coerce.number().positive().catch(3600) });

async function note({ db }: Platform, { id }: StoredService, columns: Updateable<Tables['services']>): Promise<void> {
  await db.updateTable('services').set(columns).where('id', '=', id).execute();
}

function basic(user: string, secret: string): string {
  return `Basic ${Buffer.from(`${user}:${secret}`).toString('base64')}`;
}

/** By the client credentials grant of RFC 6749. A token is kept until shortly before its end. */
async function tokenFor(
  platform: Platform,
  service: StoredService,
  grant: Extract<Authorisation, { type: 'oauth2' }>,
): Promise<string> {
  const { keys, now } = platform;
  const kept = keys.unseal<string>('service', service.session ?? undefined);
  if (kept) return kept;

  await note(platform, service, { last_authorise_request: now() });
  const { body } = await guardedFetch(platform, grant.token_url, {
    method: 'POST',
    headers: {
      authorization: basic(encodeURIComponent(grant.client_id), encodeURIComponent(grant.secret ?? '')),
      'content-type': 'application/x-www-form-urlencoded',
    },
    body: String(new URLSearchParams({ grant_type: 'client_credentials', ...(grant.scope && { scope: grant.scope }) })),
  });
  const reply = tokenReply.safeParse(await new Response(String(body)).json().catch(() => undefined)).data;
  if (!reply) throw new Refusal(422, 'outside.no_token', { values: { host: new URL(grant.token_url).host } });
  const session_expiry = now() + Math.round(Math.min(reply.expires_in * SECOND, 365 * DAY));
  const session = keys.seal('service', reply.access_token, session_expiry - MINUTE);
  await note(platform, service, { session, session_expiry, last_authorise_success: now() });
  return reply.access_token;
}

async function headersFor(
  platform: Platform,
  service: StoredService,
  authorisation: Authorisation,
): Promise<Record<string, string>> {
  if (authorisation.type === 'none') return {};
  if (authorisation.type === 'oauth2')
    return { authorization: `Bearer ${await tokenFor(platform, service, authorisation)}` };
  const { secret = '' } = authorisation;
  await note(platform, service, { last_authorise_request: platform.now() });
  if (authorisation.type === 'header') return { [authorisation.header]: secret };
  return { authorization: authorisation.type === 'basic' ? basic(authorisation.user, secret) : `Bearer ${secret}` };
}

/** Asks a service with its credentials. `address` may add to its address, but not lead to another server. */
export async function callService(
  platform: Platform,
  service: StoredService,
  { address, ...options }: FetchOptions & { address?(base: URL): URL } = {},
): Promise<Fetched> {
  const access = accessOf(platform, service);
  if (!access) throw new Refusal(422, 'outside.sealed');
  const url = address?.(new URL(access.url)) ?? new URL(access.url);
  if (url.origin !== new URL(access.url).origin) throw new Error('Credentials go only to the server that they are for');

  const { type } = access.authorisation;
  const headers = { ...options.headers, ...(await headersFor(platform, service, access.authorisation)) };
  const answer = await guardedFetch(platform, url.href, { ...options, headers }).catch(async (error: Refusal) => {
    // The token may have been revoked before its end.
    if (error.details.values?.status === 401) await note(platform, service, { session: null, session_expiry: null });
    throw error;
  });
  if (type !== 'none' && type !== 'oauth2') await note(platform, service, { last_authorise_success: platform.now() });
  await waitForBandwidth(service.account_id, answer.body.length);
  return answer;
}
