import type { Language } from '#contract/constants.ts';
import type { ApiError } from './api-error.ts';
import type { Credentials } from './credentials.ts';
import { createSession, type Session, type SessionState } from './session.ts';
import { createTransport, type Request, type Transport } from './transport.ts';

/** One server, one brand and one sign-in. Everything that shows them shares this object. */
export interface Client {
  apiUrl: string;
  brand: string;
  /** The language in which the server words its errors. */
  language: Language;
  session: Session;
  credentials: Credentials;
  call: Transport;
  post<Reply>(path: string, body?: object): Promise<Reply>;
}

export interface ClientOptions {
  apiUrl: string;
  brand: string;
  credentials(transport: Transport, brand: string): Credentials;
  /** What to assume until the server has been asked. */
  assume?: SessionState;
}

export function createClient({ apiUrl, brand, assume, ...options }: ClientOptions): Client {
  const transport = createTransport(apiUrl, () => client.language);
  const credentials = options.credentials(transport, brand);
  const session = createSession(credentials, brand, assume);

  function call<Reply>(path: string, request?: Request): Promise<Reply> {
    return credentials.call<Reply>(path, request).catch((error: ApiError) => {
      if (error.status === 401) session.expire();
      throw error;
    });
  }

  const client: Client = {
    apiUrl,
    brand,
    language: 'en',
    session,
    credentials,
    call,
    post: (path, body) => call(path, { method: 'POST', body }),
  };
  return client;
}
