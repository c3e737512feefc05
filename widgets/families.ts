import { type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'react';
import type { Client } from '#client/client.ts';
import { createSessionSignals, type SessionSignals } from '#client/session-signals.ts';
import type { Lender } from '#client/token-credentials.ts';
import type { EarlyReplies, WithHeadStart } from './head-start.ts';
import { standIn } from './stand-in.ts';

/** The elements with the same `api-url` and `brand`, and the one client that they share. */
export interface Family {
  /** A stand-in, until the family is connected. */
  client: Client;
  elements: Signal<HTMLElement[]>;
  signals: SessionSignals;
  replies: EarlyReplies;
  /** Set as it is connected, and resolved once its sign-in is known. */
  connected?: Promise<void>;
  /** Set then too: the modal that asks for a new sign-in. */
  Lapse?: ComponentType;
}

/** What all families share. It is not in `connect.ts`, which may run twice after a failed download. */
export const page: {
  lender?(client: Client, replaces: string | undefined): ReturnType<Lender>;
  channel?: BroadcastChannel;
} = {};

/** Whether the host has ever offered to sign its users in itself. */
export const hostSignsIn = signal(false);

export const families = new Map<string, Family>();
let connect: ((family: Family) => void) | undefined;

/** Connects the families that have waited for it, and each later one as it is founded. */
export function connectFamilies(given: NonNullable<typeof connect>): void {
  if (connect) return;
  connect = given;
  families.forEach(given);
}

/** A family that is new takes over what `founder` has had asked ahead. */
export function familyFor(apiUrl: string, brand: string, language: Client['language'], founder: WithHeadStart): Family {
  const early = founder.earlyReplies;
  delete founder.earlyReplies;
  const key = `${apiUrl} ${brand}`;
  const known = families.get(key);
  if (known) return known;

  const family: Family = {
    client: { apiUrl, brand, language } as Client,
    elements: signal([]),
    signals: createSessionSignals(),
    replies: early?.apiUrl === apiUrl && early.brand === brand ? early.replies : new Map(),
  };
  families.set(key, family);
  (connect ?? standIn)(family);
  return family;
}

/** The server that an `api-url` means. */
export function serverAt(apiUrl = ''): string {
  return apiUrl.replace(/\/+$/, '') || new URL(import.meta.url).origin;
}
