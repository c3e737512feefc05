import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext, useContext } from 'react';
import type { Client } from '#client/client.ts';
import { textsIn } from '#client/texts.ts';
import type { Language } from '#contract/constants.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { Translate } from '#contract/texts.ts';
import type { Toast } from '#ui/toaster.tsx';

/** A place that a feature can lead to. The host decides what going there means. */
export type Destination = { name: 'dashboard' } | { name: 'devices'; filter?: string };

/** What features report to their host. A widget fires each as `signage-{name}`. */
export interface Happenings {
  'devices-registered': { devices: Device[] };
  error: { code: string; message: string };
}

/** All that a feature knows of where it runs: the console, or a widget on someone's site. */
export interface Host {
  client: Client;
  language: ReadonlySignal<Language>;
  toasts: Signal<Toast[]>;
  /** The address of a destination, in a host that has addresses. */
  href(destination: Destination): string | undefined;
  navigate(destination: Destination): void;
  report<Name extends keyof Happenings>(name: Name, detail: Happenings[Name]): void;
}

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  return useContext(HostContext) as Host;
}

export function useText(): Translate {
  return textsIn(useHost().language.value);
}

export function showToast({ toasts }: Host, toast: Omit<Toast, 'id'>): void {
  toasts.value = [...toasts.value.slice(-3), { ...toast, id: (toasts.value.at(-1)?.id ?? 0) + 1 }];
}
