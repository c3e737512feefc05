import type { Transport } from './transport.ts';

/** How calls prove who makes them: by cookie in the console, by token in a widget. */
export interface Credentials {
  /** Makes a call with the proof attached. Mends a stale proof and tries again, once. */
  call: Transport;
  /** Picks up the sign-in of an earlier page load. True if later calls may now be answered differently. */
  restore(): Promise<boolean>;
  /** For the first message of a socket. */
  token(): Promise<string | undefined>;
  forget(): void;
}
