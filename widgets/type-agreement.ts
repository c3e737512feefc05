// The package's types are written out in `types/`, so that they need neither zod nor Preact.
// This file holds no code: it stops compiling when they and the source disagree.

import type { SignageDashboard } from './entries/dashboard.ts';
import type { SignageDevices } from './entries/devices.ts';
import type { configure, SignageLogin, signOut } from './entries/login.ts';
import type { SignageRegisterDevices } from './entries/register-devices.ts';
import type { SignageSignup } from './entries/signup.ts';
import type { SignageEventMap } from './events.ts';
import type * as PublishedFunctions from './types/configuration.js';
import type * as PublishedElements from './types/elements.js';
import type * as PublishedEvents from './types/events.js';

type Holds<Claim extends true> = Claim;
type Same<A, B> = [A, keyof A, B, keyof B] extends [B, keyof B, A, keyof A] ? true : false;

/** What an element adds to HTML's, without the callbacks that only the browser calls. */
type Own<Element> = Omit<Element, keyof HTMLElement | `${string}Callback`>;
type SameElement<A, B> = Same<Own<A>, Own<B>>;

type Details<Events> = { [Name in keyof Events]: Events[Name] extends CustomEvent<infer Detail> ? Detail : never };
/** Only part of a device is published. */
type PublishedDetails = Omit<Details<SignageEventMap>, 'signage-devices-registered'> & {
  'signage-devices-registered': {
    devices: Pick<
      SignageEventMap['signage-devices-registered']['detail']['devices'][number],
      keyof PublishedEvents.Device
    >[];
  };
};

export type Agreement = [
  Holds<SameElement<SignageLogin, PublishedElements.SignageLogin>>,
  Holds<SameElement<SignageSignup, PublishedElements.SignageSignup>>,
  Holds<SameElement<SignageRegisterDevices, PublishedElements.SignageRegisterDevices>>,
  Holds<SameElement<SignageDevices, PublishedElements.SignageDevices>>,
  Holds<SameElement<SignageDashboard, PublishedElements.SignageDashboard>>,
  Holds<Same<PublishedDetails, Details<PublishedEvents.SignageEventMap>>>,
  Holds<Same<Parameters<typeof configure>[0], PublishedFunctions.Configuration>>,
  Holds<Same<typeof configure, typeof PublishedFunctions.configure>>,
  Holds<Same<typeof signOut, typeof PublishedFunctions.signOut>>,
];
