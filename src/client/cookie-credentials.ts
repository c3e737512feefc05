import { XSRF_COOKIE, XSRF_HEADER } from '#contract/constants.ts';
import type { ApiError } from './api-error.ts';
import type { Credentials } from './credentials.ts';
import type { Request, Transport } from './transport.ts';

export function readCookie(name: string): string | undefined {
  return document.cookie
    .split('; ')
    .find((cookie) => cookie.startsWith(`${name}=`))
    ?.slice(name.length + 1);
}

/** The console's way: the browser sends the cookie, and changing calls echo the XSRF token. */
export function cookieCredentials(transport: Transport): Credentials {
  const fetchXsrf = (): Promise<unknown> => transport('/csrf-cookie');

  async function call<Reply>(path: string, request: Request = {}): Promise<Reply> {
    if (!request.method || request.method === 'GET') return transport(path, request);

    const attempt = (): Promise<Reply> =>
      transport(path, { ...request, headers: { ...request.headers, [XSRF_HEADER]: readCookie(XSRF_COOKIE) ?? '' } });
    if (!readCookie(XSRF_COOKIE)) await fetchXsrf();
    return attempt().catch(async (error: ApiError) => {
      if (error.status !== 419) throw error;
      await fetchXsrf();
      return attempt();
    });
  }

  return {
    call,
    isLent: () => false,
    restore: async () => false,
    prepareReturn: async () => ({}),
    token: async () => undefined,
    forget() {},
  };
}
