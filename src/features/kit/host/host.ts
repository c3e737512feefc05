import type { ReadonlySignal, Signal } from '@preact/signals';
import { type ComponentType, useRef } from 'react';
import type { Client } from '#client/client.ts';
import type { Language } from '#contract/constants.ts';
import type { ContentSection } from '#contract/content.ts';
import type { Identity } from '#contract/schemas/auth.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { SectionName, Targeting } from '#contract/schemas/section.ts';
import type { Toast } from '#ui/toaster.tsx';
import type { SectionDescription } from '../sections/description.ts';
import type { GuestStep } from './guest-steps.ts';
import { useHost } from './use-host.ts';

/** A place that a feature can lead to. The host decides what going there means. */
export type Destination =
  | { name: 'guest'; step: GuestStep }
  | { name: 'dashboard' }
  | { name: 'devices'; filter?: string }
  | { name: 'device'; id: number }
  /** A section's list, or with an `id` its editor. */
  | { name: 'page'; section: SectionName; id?: number }
  /** A console address without `/admin`, with its query. With `replace`, going there is no step in the history. */
  | { name: 'path'; path: string; replace?: boolean };

/** What features report to their host. A widget fires each as `signage-{name}`. */
export interface HostEvents {
  'devices-registered': { devices: Device[] };
  /** The ticked rows, as an operation would be told them. */
  'selection-change': Targeting & { count: number };
  error: { code: string; message: string };
}

/** Puts the question to the user, and calls `leave` if they agree, or else `stay`. The result withdraws the question. */
export type AskToLeave = (leave: () => void, stay?: () => void) => () => void;

/** What the dialog is told that reviews channels and publishes them. */
export interface ReviewProps {
  channels: Targeting;
  /** Set when that is one channel. */
  only?: { id: number; name: string };
  /** The user has not picked them. Only those that use what the user has `changed` start ticked. */
  offered?: { changed?: { section: ContentSection; ids: number[] } };
  onClose(): void;
}

/** What the dialog is told that sends a takeover. */
export interface TakeoverProps {
  /** The devices. Without it, the dialog asks for them. */
  target?: { count: number; request: Targeting };
  onClose(): void;
}

/** All that a feature knows of where it runs: the console, or a widget on someone's site. */
export interface Host {
  client: Client;
  language: ReadonlySignal<Language>;
  toasts: Signal<Toast[]>;
  /** Where a feature may listen for keys and drops: the console's window, or the widget. */
  area: EventTarget;
  /** The address of a destination, in a host that has addresses. */
  href(destination: Destination): string | undefined;
  navigate(destination: Destination): void;
  /** In a host that leaves out some pages: whether it leads there. Permissions are the feature's to check. */
  offers?(destination: Destination): boolean;
  /** In a host that offers sections: the description of one. */
  section?(name: SectionName): SectionDescription;
  /** In the same, or one that can fetch them: the dialog that publishes channels. */
  loadReview?(): Promise<ComponentType<ReviewProps>>;
  /** In a host with pages: the dialog that sends a takeover. It fetches its own code. */
  TakeoverDialog?: ComponentType<TakeoverProps>;
  /** In a host with pages: tells of unsaved work until the result is called. `ask` decides whether the page is left. */
  holdNavigation?(ask?: AskToLeave): () => void;
  /** In the same: calls `leave` now, or once the page has agreed. */
  askToLeave?(leave: () => void, stay?: () => void): void;
  /** In a host whose language is the user's: shows the one that they have just chosen. */
  setLanguage?(language: Language): Promise<void>;
  /** In a host with pages: shows that code is on its way, until it has come or failed. */
  showLoading?(code: Promise<unknown>): void;
  /** In a host that owns the page: loads it anew. */
  reload?(): void;
  /** In a host that has a better page than the open one for an invitation to lead back to. */
  returnTo?(): string;
  /** Leaves the page for another site's. */
  leave(url: string): void;
  report<Name extends keyof HostEvents>(name: Name, detail: HostEvents[Name]): void;
}

export { HostContext, useHost, useText } from './use-host.ts';

/** Only for what is shown to a signed-in user. It keeps the last one while that is being taken off the page. */
export function useIdentity(): Identity {
  const state = useHost().client.session.state.value;
  const last = useRef<Identity | undefined>(undefined);
  if (state.name === 'signed-in') last.current = state.identity;
  return last.current as Identity;
}

/** Where the account's screens and sites reach the server: its brand's domain, or else the address in use. */
export function useServerAddress(): string {
  const { apiUrl } = useHost().client;
  return useIdentity().account.domain?.url ?? apiUrl;
}

export function leadsTo({ offers }: Host, destination: Destination): boolean {
  return offers?.(destination) ?? true;
}

export function showToast({ toasts }: Host, toast: Omit<Toast, 'id'>): void {
  toasts.value = [...toasts.value.slice(-3), { ...toast, id: (toasts.value.at(-1)?.id ?? 0) + 1 }];
}
