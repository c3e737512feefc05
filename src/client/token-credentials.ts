import { MINUTE } from '#contract/constants.ts';
import { HANDOFF_PARAMETER } from '#contract/guest.ts';
import type { Tokens } from '#contract/schemas/auth.ts';
import { ApiError } from './api-error.ts';
import type { Credentials } from './credentials.ts';
import type { Request, Transport } from './transport.ts';

const SURELY_FRESH = MINUTE;

function loadHandoff(): Promise<typeof import('./handoff.ts')> {
  return import('./handoff.ts').catch(() => {
    throw new ApiError(0);
  });
}

/**
 * Asks the host page for a token that its own server has minted, in place of the last. Null means nobody; undefined
 * leaves it to us.
 */
export type Lender = (replaces: string | undefined) => Promise<string | null | undefined> | undefined;

/**
 * A widget's way: a short-lived bearer token, held in memory and never in web storage. The refresh cookie only
 * carries a sign-in over a reload, so everything else works where the browser refuses it.
 */
export function tokenCredentials(transport: Transport, brand: string, borrow: Lender): Credentials {
  let tokens: (Pick<Tokens, 'token'> & Partial<Tokens>) | undefined;
  let receivedAt = 0;
  let renewing: Promise<boolean> | undefined;
  /** Counts sign-outs and changes of user, so that a token that was asked for before one is not taken after it. */
  let era = 0;

  function keep(received: typeof tokens): void {
    tokens = received;
    receivedAt = Date.now();
  }

  function send<Reply>(path: string, request: Request = {}, bearer?: string): Promise<Reply> {
    return transport(path, {
      ...request,
      // Only these calls set or read the refresh cookie.
      credentials: request.credentials ?? (request.method === 'POST' && path.startsWith('/auth/') ? 'include' : 'omit'),
      query: { ...request.query, brand },
      headers: bearer ? { authorization: `Bearer ${bearer}` } : {},
    });
  }

  /** Shared by every call that needs it at the same moment. */
  function renew(): Promise<boolean> {
    const [before, askedIn] = [tokens, era];
    const proof: Request | undefined = before && { body: { renewal: before.renewal }, credentials: 'omit' };
    renewing ??= send<Partial<Tokens>>('/auth/refresh', { method: 'POST', ...proof })
      .then((reply) => {
        // Someone may have signed in or out meanwhile.
        if (tokens === before && era === askedIn) keep(reply.token ? (reply as Tokens) : undefined);
        return tokens !== undefined;
      })
      .finally(() => {
        renewing = undefined;
      });
    return renewing;
  }

  async function call<Reply>(path: string, request?: Request): Promise<Reply> {
    const used = tokens;
    const reply = await send<Reply>(path, request, used?.token).catch(async (error: ApiError) => {
      const renewable = error.code === 'unauthenticated' && used?.renewal;
      if (!renewable || !tokens || (tokens === used && !(await renew()))) throw error;
      return send<Reply>(path, request, tokens.token);
    });
    if ((reply as Partial<Tokens> | undefined)?.renewal) keep(reply as Tokens);
    return reply;
  }

  return {
    call,
    isLent: () => tokens !== undefined && !tokens.renewal,
    async restore() {
      const askedIn = ++era;
      renewing = undefined;
      const token = await borrow(tokens?.renewal ? undefined : tokens?.token);
      if (askedIn !== era) return false;
      if (token !== undefined || !tokens?.renewal) keep(token ? { token } : undefined);
      if (token !== undefined) return token !== null;

      const proof = location.search.includes(HANDOFF_PARAMETER) && (await loadHandoff()).finishHandoff(brand);
      if (!proof) return renew();
      return call('/auth/handoff', { method: 'POST', body: proof }).then(
        () => true,
        (refusal: ApiError) => refusal,
      );
    },
    prepareReturn: async () => (await loadHandoff()).beginHandoff(brand),
    async token() {
      // By this clock, which may differ from the server's by any amount.
      if (tokens?.renewal && Date.now() - receivedAt > SURELY_FRESH) await renew();
      return tokens?.token;
    },
    forget() {
      era++;
      tokens = renewing = undefined;
    },
  };
}
