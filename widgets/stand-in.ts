import { ApiError } from '#client/api-error.ts';
import type { Credentials } from '#client/credentials.ts';
import type { Session } from '#client/session.ts';
import { HANDOFF_PARAMETER } from '#contract/guest.ts';
import type { Status, Tokens } from '#contract/schemas/auth.ts';
import type { Family } from './families.ts';

/**
 * Gives a family just enough of a client for the first sign-in form, and draws that from the loader's early replies. Most
 * visitors need no more. Anyone else, and anything that the form does, fetches the real client.
 */
export async function standIn(family: Family): Promise<void> {
  const { state, branding, options } = family.signals;

  async function connected(): Promise<void> {
    if (!family.connected)
      await import('./connect.ts').catch(() => {
        throw new ApiError(0);
      });
    await family.connected;
  }

  const load: Session['load'] = () =>
    connected().catch((error: unknown) => {
      state.value = { name: 'failed', error };
    });
  const advance: Session['advance'] = (path, body) => connected().then(() => family.client.session.advance(path, body));
  const prepareReturn: Credentials['prepareReturn'] = () =>
    connected().then(() => family.client.credentials.prepareReturn());
  Object.assign(family.client, { session: { ...family.signals, load, advance }, credentials: { prepareReturn } });

  const [status, renewed] = (await Promise.all(family.replies.values())) as [Status?, Partial<Tokens>?];
  if (family.connected) return;
  if (!status?.options || !renewed || renewed.token || location.search.includes(HANDOFF_PARAMETER)) return load();
  branding.value = status.branding;
  options.value = status.options;
  state.value = { name: 'guest', obstacle: 'unauthenticated' };
}
