import type { ApiError } from './api-error.ts';
import type { Transport } from './transport.ts';

/** How calls prove who makes them: by cookie in the console, by token in a widget. */
export interface Credentials {
  /** Makes a call with the proof attached. Mends a stale proof and tries again, once. */
  call: Transport;
  /** Whether the host page gave the proof. Only the host can renew it, and it may then be another user's. */
  isLent(): boolean;
  /**
   * Picks up the sign-in of the host, of an earlier page load, or of a trip to a provider. True if later calls may now be answered
   * differently; the refusal, if that trip signed nobody in.
   */
  restore(): Promise<boolean | ApiError>;
  /** What the server needs to know in order to bring this page back from a provider. */
  prepareReturn(): Promise<Record<string, string>>;
  /** For the first message of a socket. */
  token(): Promise<string | undefined>;
  forget(): void;
}
