import { storeOf } from '#client/data/store.ts';
import { useHost } from '../host/host.ts';

export const SIGN_ON_PATH = '/account/sign-on';

/** Changes a part of the account's sign-on settings, and has the page read them again. */
export function useChange(): (method: 'PUT' | 'DELETE', part: string, body?: object) => Promise<void> {
  const { client } = useHost();
  return async (method, part, body) => {
    await client.call(SIGN_ON_PATH + part, { method, body });
    storeOf(client).refresh('users');
  };
}
