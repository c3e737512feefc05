import { type FetchError, type FetchOptions, ofetch } from 'ofetch';
import { API_BASE, type Language, SECOND } from '#contract/constants.ts';
import { ApiError } from './api-error.ts';
import { loadCommonTexts, replacementFor } from './texts.ts';

export type Request = Pick<
  FetchOptions,
  'method' | 'body' | 'query' | 'signal' | 'credentials' | 'timeout' | 'responseType'
> & {
  headers?: Record<string, string>;
  /** A POST that is repeated with the same one takes effect once. */
  idempotencyKey?: string;
};

/** One HTTP call, with no knowledge of who is signed in. */
export type Transport = <Reply>(path: string, request?: Request) => Promise<Reply>;

export function createTransport(apiUrl: string, language: () => Language): Transport {
  return async (path, request) => {
    // They word the outcome, whatever it is.
    const texts = loadCommonTexts(language()).catch(() => {});
    try {
      return await ofetch(apiUrl + API_BASE + path, {
        retry: false,
        timeout: 30 * SECOND,
        ...(request as FetchOptions<'json'>),
        headers: {
          accept: 'application/json',
          'accept-language': language(),
          ...(request?.idempotencyKey && { 'idempotency-key': request.idempotencyKey }),
          ...request?.headers,
        },
      });
    } catch (error) {
      const { status = 0, data } = error as FetchError;
      const message = replacementFor(language(), `errors.${data?.code}`);
      throw new ApiError(status, message ? { ...data, message } : data);
    } finally {
      await texts;
    }
  };
}
