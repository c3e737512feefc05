import { ApiError } from '#client/api-error.ts';
import { SECOND } from '#contract/constants.ts';

const ANSWER_WITHIN = 20 * SECOND;

/** The widgets that ask for a token. A page with two brands can answer each in its own way. */
interface Asker {
  apiUrl: string;
  brand: string;
}

export type FetchToken = (asker: Asker) => Promise<string | { token: string } | null | undefined>;

let fetchToken: FetchToken | null = null;

export function setTokenSource(source: FetchToken | null): void {
  fetchToken = source;
}

/** The messages of its failures are for the host's developer, and are not shown. */
export async function borrowToken(asker: Asker): Promise<string | null | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    if (fetchToken && typeof fetchToken !== 'function') throw 'not a function';
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, ANSWER_WITHIN, 'no answer');
    });
    const given = await Promise.race([fetchToken?.(asker), late]);
    if (given === null || given === undefined) return given;
    const { token, message }: { token?: unknown; message?: string } =
      typeof given === 'string' ? { token: given } : given;
    // A host's server may pass on our refusal as it came.
    if (typeof token !== 'string' || !/^[\w-]+$/.test(token)) throw message ?? 'no token';
    return token;
  } catch (cause) {
    throw new ApiError(400, { code: 'fetch_token_failed', message: `fetchToken: ${String(cause)}` });
  } finally {
    clearTimeout(timer);
  }
}
