import type { Language } from '#contract/constants.ts';
import type { Credentials } from './credentials.ts';
import { createSession, type Session, type SessionState } from './session.ts';
import { createSessionSignals, type SessionSignals } from './session-signals.ts';
import { createTransport, type Transport } from './transport.ts';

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
  language: Language;
  credentials(transport: Transport, brand: string): Credentials;
  /** What to assume until the server has been asked. */
  assume?: SessionState;
  /** In place of that: those that a form is already drawn from. */
  signals?: SessionSignals;
}

export function createClient({ apiUrl, brand, language, assume, ...options }: ClientOptions): Client {
  const credentials = options.credentials(
    createTransport(apiUrl, () => client.language),
    brand,
  );
  const session = createSession(credentials, brand, options.signals ?? createSessionSignals(assume));
  const { call } = session;

  const client: Client = {
    apiUrl,
    brand,
    language,
    session,
    credentials,
    call,
    post: (path, body) => call(path, { method: 'POST', body }),
  };
  return client;
}
