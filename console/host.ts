import { signal } from '@preact/signals';
import { type ClientOptions, createClient } from '#client/client.ts';
import { cookieCredentials } from '#client/cookie-credentials.ts';
import type { Language } from '#contract/constants.ts';
import type { Host } from '#features/host/host.ts';
import { addressOf } from './addresses.ts';

interface Options extends Omit<ClientOptions, 'credentials'> {
  language: Language;
  go(address: string): void;
}

/** The console as the features see it: destinations are addresses. */
export function createConsoleHost({ language, go, ...options }: Options): Host {
  const client = createClient({ ...options, credentials: cookieCredentials });
  client.language = language;
  return {
    client,
    language: signal(language),
    toasts: signal([]),
    href: addressOf,
    navigate: (destination) => go(addressOf(destination)),
    report() {},
  };
}
