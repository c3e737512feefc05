import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { ACCOUNT_HEADER } from '#contract/constants.ts';
import type { Ending, OwedStep } from '#contract/guest.ts';
import type { Permission } from '#contract/permissions.ts';
import type { GuestOptions, GuestStatus, Identity, Status } from '#contract/schemas/auth.ts';
import type { Branding } from '#contract/schemas/brand.ts';
import { ApiError } from './api-error.ts';
import type { Credentials } from './credentials.ts';
import { createSessionSignals, type SessionSignals } from './session-signals.ts';
import type { Request, Transport } from './transport.ts';

/** What stands between someone and the product: signing in, or a step that their sign-in owes. */
export type Obstacle = 'unauthenticated' | OwedStep;

/** Why someone has to sign in, if it is not by choice. */
export type Notice = ApiError | Ending | 'expired';

export type SessionState =
  | { name: 'loading' }
  | { name: 'failed'; error: unknown }
  | { name: 'guest'; obstacle: Obstacle; notice?: Notice }
  /** With `lapse`, the page stays as it is, unsaved input and all, while the user gets back in. */
  | { name: 'signed-in'; identity: Identity; lapse?: Obstacle };

export const SIGNED_OUT: SessionState = { name: 'guest', obstacle: 'unauthenticated' };

/** Whose data a state shows. Undefined for nobody's. */
export function ownerOf(state: SessionState): string | undefined {
  return state.name === 'signed-in' ? `${state.identity.user.id}/${state.identity.account.id}` : undefined;
}

export interface Session {
  state: ReadonlySignal<SessionState>;
  /** Undefined until the server has answered, and null for the default look. */
  branding: ReadonlySignal<Branding | null | undefined>;
  options: ReadonlySignal<GuestOptions | undefined>;
  /** The last status that named an obstacle, with what its screen needs. */
  guestStatus: ReadonlySignal<GuestStatus | undefined>;
  can(permission: Permission): boolean;
  /** A call as this user. A 401 moves the session to what the server says is in the way. */
  call: Transport;
  /** Picks up an earlier sign-in. A failure becomes the `failed` state, and is not thrown. */
  load(): Promise<void>;
  /** The same, for when the user may have changed: nothing of the last one shows meanwhile. */
  startOver(): Promise<void>;
  /** Asks the server how things stand now. */
  refresh(): Promise<void>;
  /** Makes a call that takes the sign-in a step further, then follows its outcome. */
  advance(path: string, body: object): Promise<void>;
  signOut(): Promise<void>;
  /** Takes the user off the page, and forgets their proof. Nothing that is under way brings them back. */
  end(reason?: Ending): void;
}

/** These say that the page is older than its sign-in, its rights, or a switch in another tab. */
const OUTDATED = [
  'unauthenticated',
  'step_owed',
  'account_changed',
  'forbidden',
  'plugin_missing',
  'origin_not_allowed',
];

export function createSession(
  credentials: Credentials,
  brand: string,
  { state, branding, options }: SessionSignals = createSessionSignals(),
): Session {
  const guestStatus = signal<GuestStatus | undefined>(undefined);
  let loading: Promise<void> | undefined;
  let checking: Promise<void> | undefined;
  let attempts = 0;
  /** How many refreshes have begun, and the latest of them to be answered. */
  let [begun, answered] = [0, 0];
  /** Stands for the sign-in on the page, so that the server can say why it is gone. */
  let previous: string | undefined;

  async function fetchStatus(): Promise<Status> {
    const status = await credentials.call<Status | undefined>(`/auth/status/${encodeURIComponent(brand)}`, {
      // A brand that came with a sign-in stays after it, so that signing out does not change the look.
      query: { previous, shown: branding.peek()?.uuid },
    });
    // Many sites answer any address with a page of their own.
    if (!status?.options) throw new ApiError(0);
    return status;
  }

  function end(notice?: Ending): void {
    credentials.forget();
    attempts++;
    loading = previous = undefined;
    state.value = { name: 'guest', obstacle: 'unauthenticated', notice };
  }

  function meet({ message: obstacle, email }: GuestStatus): void {
    const before = state.peek();
    if (before.name === 'signed-in' && (!email || email === before.identity.user.email)) {
      if (before.lapse !== obstacle) state.value = { ...before, lapse: obstacle };
    } else if (before.name !== 'guest' || before.obstacle !== obstacle) {
      const midway = before.name === 'guest' && obstacle === 'unauthenticated';
      state.value = { name: 'guest', obstacle, notice: midway ? 'expired' : undefined };
    }
  }

  function adopt(status: Status): void {
    batch(() => {
      branding.value = status.branding;
      options.value = status.options;
      previous = status.sign_in ?? previous;
      if (status.success) state.value = { name: 'signed-in', identity: status };
      else {
        guestStatus.value = status;
        if (status.ended) end(status.ended);
        else meet(status);
      }
    });
  }

  async function refresh(): Promise<void> {
    await loading;
    if (state.peek().name === 'failed') return;
    const [attempt, number] = [attempts, ++begun];
    // A stale token would pass for a sign-in that has run out.
    const status = await credentials
      .token()
      .then(fetchStatus)
      .catch((error: ApiError) => {
        if (error.code === 'origin_not_allowed') state.value = { name: 'failed', error };
        throw error;
      });
    if (attempt !== attempts || number < answered) return loading;
    answered = number;
    // Only an expiry asks the host for another token. It would otherwise undo the end.
    if (!status.success && !status.ended && credentials.isLent()) return loading ?? load();
    adopt(status);
  }

  async function restore(): Promise<void> {
    const attempt = ++attempts;
    previous = undefined;
    try {
      // Side by side, so that a visitor who is not signed in waits for one round trip.
      const [restored, first] = await Promise.all([credentials.restore(), fetchStatus()]);
      const status = restored === true || (attempt > 1 && first.success) ? await fetchStatus() : first;
      if (attempt !== attempts) return;
      // The host says that it has a user, so a token that the server does not take is its fault.
      if (!status.success && credentials.isLent())
        throw new ApiError(400, { code: 'token_refused', message: `fetchToken: ended, or not for ${location.origin}` });
      batch(() => {
        // Unlike a lapse, this leaves nothing of the last user on the page.
        if (!status.success) state.value = { name: 'loading' };
        adopt(status);
        if (typeof restored === 'object')
          state.value = { name: 'guest', obstacle: 'unauthenticated', notice: restored };
      });
    } catch (error) {
      // These calls are never missing, so what has answered is not our server.
      const elsewhere = [404, 405, 501].includes((error as ApiError).status);
      if (attempt === attempts) state.value = { name: 'failed', error: elsewhere ? new ApiError(0) : error };
    } finally {
      if (attempt === attempts) loading = undefined;
    }
  }

  function load(): Promise<void> {
    loading = restore();
    return loading;
  }

  async function call<Reply>(path: string, request?: Request): Promise<Reply> {
    const [before, lent] = [state.peek(), credentials.isLent()];
    const signedIn = before.name === 'signed-in' ? before : undefined;
    if (signedIn?.lapse && !path.startsWith('/auth/')) throw new ApiError(401);
    const headers = signedIn && { [ACCOUNT_HEADER]: String(signedIn.identity.account.id) };
    return credentials.call<Reply>(path, { ...request, headers }).catch(async (error: ApiError) => {
      // A late reply to a call made before the last change of state says nothing about this one.
      if (OUTDATED.includes(error.code ?? '') && state.peek() === before) {
        checking ??= refresh().catch(() => {});
        await checking;
        checking = undefined;
      }
      if (!lent || error.status !== 401) throw error;
      await loading;
      // What one user asked for must never be done in the name of the next.
      if (ownerOf(state.peek()) !== ownerOf(before)) throw error;
      return credentials.call<Reply>(path, request);
    });
  }

  return {
    state,
    branding,
    options,
    guestStatus,
    call,
    end,
    refresh,
    can: (permission) => state.value.name === 'signed-in' && state.value.identity.role[permission],

    load,
    startOver() {
      state.value = { name: 'loading' };
      return load();
    },

    async advance(path, body) {
      await call(path, { method: 'POST', body });
      await refresh();
    },

    async signOut() {
      // A stale token would not say which sign-in to end.
      await credentials.token();
      const ending = credentials.call('/auth/logout', { method: 'POST' });
      // A lent token ends by itself, and no cookie would bring it back, so the page is cleared whatever the answer.
      await (credentials.isLent() ? ending.catch(() => {}) : ending);
      end();
    },
  };
}
