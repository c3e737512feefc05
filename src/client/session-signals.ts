import { type Signal, signal } from '@preact/signals';
import type { GuestOptions } from '#contract/schemas/auth.ts';
import type { Branding } from '#contract/schemas/brand.ts';
import type { SessionState } from './session.ts';

/** What a sign-in form is drawn from. A widget has these before it has the code of a session, which takes them over. */
export interface SessionSignals {
  state: Signal<SessionState>;
  branding: Signal<Branding | null | undefined>;
  options: Signal<GuestOptions | undefined>;
}

export function createSessionSignals(initial: SessionState = { name: 'loading' }): SessionSignals {
  return { state: signal(initial), branding: signal(), options: signal() };
}
