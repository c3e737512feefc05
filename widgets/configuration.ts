import type { Client } from '#client/client.ts';
import { replaceTexts } from '#client/texts.ts';
import { createTransport } from '#client/transport.ts';
import { signOutOtherTabs } from './connect.ts';
import { families, serverAt } from './families.ts';
import { setTokenSource } from './host-tokens.ts';
import type * as Published from './types/configuration.js';

let signingOut: Promise<void> | undefined;

function allClients(): Client[] {
  return [...families.values()].map(({ client }) => client);
}

export const configure: typeof Published.configure = async ({ fetchToken, messages }) => {
  if (messages) replaceTexts(messages);
  if (fetchToken === undefined) return;
  // A sign-out that is under way would end the new user's sign-in too.
  const earlier = signingOut;
  if (earlier) await earlier.catch(() => {});
  if (signingOut !== earlier) return;
  setTokenSource(fetchToken);
  await Promise.all(allClients().map(({ session }) => session.startOver()));
};

async function endSignIns(apiUrl: string | undefined): Promise<void> {
  const clients = allClients();
  const servers = new Set(apiUrl || clients.length === 0 ? [serverAt(apiUrl)] : clients.map((client) => client.apiUrl));
  for (const server of servers) signOutOtherTabs(server);
  await Promise.all(clients.map(({ session }) => session.signOut()));

  // Other pages of the site may have signed in under brands that this one does not show.
  for (const server of servers)
    await createTransport(server, () => 'en')('/auth/refresh', {
      method: 'DELETE',
      credentials: 'include',
      query: { brand: '' },
    });
}

export const signOut: typeof Published.signOut = ({ apiUrl } = {}) => {
  setTokenSource(null);
  signingOut = endSignIns(apiUrl);
  return signingOut;
};
