import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { Permission } from '#contract/permissions.ts';
import type { Identity, Status } from '#contract/schemas/auth.ts';
import type { Branding } from '#contract/schemas/brand.ts';
import type { Credentials } from './credentials.ts';

export type SessionState =
  | { name: 'loading' }
  | { name: 'failed'; error: unknown }
  | { name: 'signed-out'; expired?: boolean }
  | { name: 'signed-in'; identity: Identity };

export interface Session {
  state: ReadonlySignal<SessionState>;
  /** Undefined until the server has answered, and null for the default look. */
  branding: ReadonlySignal<Branding | null | undefined>;
  can(permission: Permission): boolean;
  /** Asks who is signed in. A failure becomes the `failed` state, and is not thrown. */
  load(): Promise<void>;
  /** Makes a call that changes who is signed in, then follows its outcome. */
  advance(path: string, body: object): Promise<void>;
  signOut(): Promise<void>;
  /** The server has answered 401. */
  expire(): void;
}

export function createSession(
  credentials: Credentials,
  brand: string,
  initial: SessionState = { name: 'loading' },
): Session {
  const state = signal(initial);
  const branding = signal<Branding | null | undefined>(undefined);

  const fetchStatus = (): Promise<Status> => credentials.call(`/auth/status/${encodeURIComponent(brand)}`);

  function adopt(status: Status): void {
    batch(() => {
      branding.value = status.branding;
      state.value = status.success ? { name: 'signed-in', identity: status } : { name: 'signed-out' };
    });
  }

  return {
    state,
    branding,
    can: (permission) => state.value.name === 'signed-in' && state.value.identity.role[permission],

    async load() {
      try {
        // Side by side, so that a visitor who is not signed in waits for one round trip.
        const [restored, status] = await Promise.all([credentials.restore(), fetchStatus()]);
        adopt(restored ? await fetchStatus() : status);
      } catch (error) {
        state.value = { name: 'failed', error };
      }
    },

    async advance(path, body) {
      await credentials.call(path, { method: 'POST', body });
      adopt(await fetchStatus());
    },

    async signOut() {
      // A stale token would not say which sign-in to end.
      await credentials.token();
      await credentials.call('/auth/logout', { method: 'POST' });
      credentials.forget();
      state.value = { name: 'signed-out' };
    },

    expire() {
      credentials.forget();
      if (state.value.name === 'signed-in') state.value = { name: 'signed-out', expired: true };
    },
  };
}
