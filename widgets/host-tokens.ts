import { ApiError } from '#client/api-error.ts';
import type { Client } from '#client/client.ts';
import { loadCommonTexts } from '#client/texts.ts';
import { createTransport } from '#client/transport.ts';
import { SECOND } from '#contract/constants.ts';
import { hostSignsIn, page } from './families.ts';
import type { Configuration } from './types/configuration.js';

const ANSWER_WITHIN = 20 * SECOND;

/** The widgets that ask for a token. A page with two brands can answer each in its own way. */
type TokenRequester = Pick<Client, 'apiUrl' | 'brand'>;

type FetchToken = NonNullable<Configuration['fetchToken']>;

/** Counts the host's changes of mind, so that an answer to an earlier one is not acted on. */
let sources = 0;

/** The messages of its failures are for the host's developer, and are not shown. */
async function ask(fetchToken: FetchToken, asker: TokenRequester): Promise<string | null | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    if (typeof fetchToken !== 'function') throw 'not a function';
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, ANSWER_WITHIN, 'no answer');
    });
    const given = await Promise.race([fetchToken(asker), late]);
    if (given === null || given === undefined) return given;
    const { token, message }: { token?: unknown; message?: string } =
      typeof given === 'string' ? { token: given } : given;
    // A host's server may pass on our refusal as it came.
    if (typeof token !== 'string' || !/^[\w-]{1,500}$/.test(token)) throw message ?? 'no token';
    return token;
  } catch (cause) {
    throw new ApiError(400, { code: 'fetch_token_failed', message: `fetchToken: ${String(cause)}` });
  } finally {
    clearTimeout(timer);
  }
}

/** The server is told of each token, so that it can end it with the browser's other sign-ins, and end the one before. */
export function setTokenSource(fetchToken: FetchToken | null): void {
  const source = ++sources;
  if (fetchToken) hostSignsIn.value = true;
  page.lender = async ({ apiUrl, brand, language }, replaces) => {
    // They word the host's failure.
    const texts = loadCommonTexts(language).catch(() => {});
    const token = fetchToken ? await ask(fetchToken, { apiUrl, brand }).finally(() => texts) : undefined;
    if (source === sources && (token !== undefined || replaces))
      await createTransport(apiUrl, () => language)('/auth/host-token', {
        method: 'POST',
        credentials: 'include',
        query: { brand },
        body: { token: token ?? null, replaces },
      });
    return token;
  };
}
