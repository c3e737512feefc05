import { type Signal, signal } from '@preact/signals';
import { type ClientOptions, createClient } from '#client/client.ts';
import { cookieCredentials } from '#client/cookie-credentials.ts';
import { loadTexts } from '#client/texts.ts';
import type { Language } from '#contract/constants.ts';
import { type Destination, type Host, useHost } from '#features/kit/host/host.ts';
import { ADMIN, guestAddress } from './addresses.ts';
import { createDepartures, type Departures } from './departures.ts';
import { chooseLanguage } from './language.ts';

/** The console as the features see it, where destinations are addresses, and what only its own pages use. */
export interface ConsoleHost extends Host {
  departures: Departures;
  /** A full page load is under way, or a page's code is on its way. */
  navigationLoading: Signal<boolean>;
  /** Where someone was going when they had to sign in first. */
  wantedAddress?: string;
  href(destination: Destination): string;
  /** Goes to an address, unless the present page keeps the user. */
  open(address: string, options?: { replace?: boolean }): void;
  setLanguage(language: Language): Promise<void>;
}

interface Options extends Omit<ClientOptions, 'credentials'> {
  go: ConsoleHost['open'];
}

export function createConsoleHost({ go, ...options }: Options): ConsoleHost {
  const client = createClient({ ...options, credentials: cookieCredentials });
  const language = signal(options.language);
  const navigationLoading = signal(false);
  const departures = createDepartures();
  // Sections are known only once someone is signed in, so that the sign-in page does not wait for them.
  const href = (to: Destination): string => (to.name === 'guest' ? guestAddress(client, to.step) : ADMIN);
  const open: ConsoleHost['open'] = (address, how) => departures.attempt(() => go(address, how), address);

  return {
    client,
    language,
    navigationLoading,
    toasts: signal([]),
    href,
    open,
    departures,
    area: globalThis,
    holdNavigation: departures.hold,
    askToLeave: (leave) => departures.attempt(leave),
    navigate: (destination) => open(href(destination)),
    reload: () => location.reload(),
    report() {},
    leave(url) {
      navigationLoading.value = true;
      location.assign(url);
    },
    async setLanguage(chosen) {
      await loadTexts(chosen);
      chooseLanguage(chosen);
      client.language = chosen;
      language.value = chosen;
    },
  };
}

export function useConsole(): ConsoleHost {
  return useHost() as ConsoleHost;
}
