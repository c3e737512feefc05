// Importing this gives every family its real client. All but a sign-in form import it ahead.

import { type Client, createClient } from '#client/client.ts';
import { ownerOf, type SessionState, SIGNED_OUT } from '#client/session.ts';
import { followTabs, type TabNews } from '#client/tabs.ts';
import { tokenCredentials } from '#client/token-credentials.ts';
import type { Request, Transport } from '#client/transport.ts';
import { Lapse } from '#features/identity/index.ts';
import { fire } from './events.ts';
import { connectFamilies, type Family, page } from './families.ts';
import type { EarlyReplies } from './head-start.ts';

/** One for the page, because a channel does not hear itself. */
function otherTabs(): BroadcastChannel {
  page.channel ??= new BroadcastChannel('signage-widgets');
  return page.channel;
}

export function signOutOtherTabs(apiUrl: string): void {
  otherTabs().postMessage({ apiUrl, user: null } satisfies TabNews);
}

function keepInStep(client: Client): void {
  const { session, credentials } = client;
  const ignore = (): void => {};
  followTabs(otherTabs(), client, client.brand, {
    // Where cookies are refused, the server does not know that this tab's sign-in is the same browser's.
    leave: () => void credentials.call('/auth/logout', { method: 'POST', credentials: 'omit' }).catch(ignore),
    async rejoin(state) {
      if (state.name === 'signed-in') await credentials.restore().catch(ignore);
      await session.refresh().catch(ignore);
    },
  });
  // A login widget by itself has no socket to tell it of an end.
  addEventListener('focus', () => session.state.peek().name === 'signed-in' && session.refresh().catch(ignore));
}

function answeredAhead(transport: Transport, replies: EarlyReplies): Transport {
  return async <Reply>(path: string, request?: Request) => {
    const early = replies.get(path);
    replies.delete(path);
    // A call sets out at once, while the view that makes it is still being drawn.
    return (early && ((await early) as Reply | undefined)) ?? transport<Reply>(path, request);
  };
}

function signInKey(state: SessionState): string | undefined {
  return state.name === 'signed-in' && state.lapse ? 'lapsed' : ownerOf(state);
}

/** Once for the whole family: from its login or sign-up element if it has one, else from its first. */
function announce({ elements }: Family, before: SessionState, after: SessionState): void {
  const members = elements.peek();
  const speaker = members.find(({ localName }) => /login|signup/.test(localName)) ?? members[0];
  if (!speaker || signInKey(before) === signInKey(after)) return;

  if (after.name !== 'signed-in') fire(speaker, 'signed-out', null);
  else if (after.lapse) fire(speaker, 'session-expired', null);
  else fire(speaker, 'signed-in', { user: after.identity.user, account: after.identity.account });
}

function announceChanges(family: Family): void {
  const { state } = family.client.session;
  let before = state.peek();
  state.subscribe((after) => {
    if (after.name === 'loading') return;
    announce(family, before, after);
    before = after;
  });

  // The first element to come back to a family tells of its user, as it would on a new page.
  let wasEmpty = false;
  family.elements.subscribe(({ length }) => {
    if (wasEmpty) announce(family, SIGNED_OUT, state.peek());
    wasEmpty = length === 0;
  });
}

connectFamilies((family) => {
  const { signals, replies } = family;
  const { apiUrl, brand, language } = family.client;
  const client: Client = createClient({
    apiUrl,
    brand,
    language,
    signals,
    credentials: (transport) =>
      tokenCredentials(answeredAhead(transport, replies), brand, (replaces) => page.lender?.(client, replaces)),
  });
  family.client = client;
  family.Lapse = Lapse;
  announceChanges(family);
  keepInStep(client);
  family.connected = client.session.load().then(() => replies.clear());
});
