import { type Signal, signal } from '@preact/signals';
import { type Client, createClient } from '#client/client.ts';
import { ownerOf, type SessionState, SIGNED_OUT } from '#client/session.ts';
import { followTabs, type TabNews } from '#client/tabs.ts';
import { type Lender, tokenCredentials } from '#client/token-credentials.ts';
import type { Request, Transport } from '#client/transport.ts';
import { fire } from './events.ts';
import type { EarlyReplies, WithHeadStart } from './head-start.ts';

/** The elements with the same `api-url` and `brand`, and the one client that they share. */
export interface Family {
  client: Client;
  elements: Signal<HTMLElement[]>;
}

/** The widgets that ask for a token. A page with two brands can answer each in its own way. */
export type Asker = Pick<Client, 'apiUrl' | 'brand'>;

const families = new Map<string, Family>();
let lender: ((client: Client, replaces: string | undefined) => ReturnType<Lender>) | undefined;
let channel: BroadcastChannel | undefined;

export function setLender(given: typeof lender): void {
  lender = given;
}

/** One for the page, because a channel does not hear itself. */
function otherTabs(): BroadcastChannel {
  channel ??= new BroadcastChannel('signage-widgets');
  return channel;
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
    return ((await early) as Reply | undefined) ?? transport<Reply>(path, request);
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

/** The first element to come back to a family tells of its user, as it would on a new page. */
export function join(family: Family, element: HTMLElement): void {
  const others = family.elements.peek();
  family.elements.value = [...others, element];
  if (others.length === 0) announce(family, SIGNED_OUT, family.client.session.state.peek());
}

/** A family that is new takes over what `founder` has had asked ahead. */
export function familyFor(apiUrl: string, brand: string, language: Client['language'], founder: WithHeadStart): Family {
  const early = founder.earlyReplies;
  delete founder.earlyReplies;
  const key = `${apiUrl} ${brand}`;
  const known = families.get(key);
  if (known) return known;

  const replies: EarlyReplies = early?.apiUrl === apiUrl && early.brand === brand ? early.replies : new Map();
  const client: Client = createClient({
    apiUrl,
    brand,
    language,
    credentials: (transport) =>
      tokenCredentials(answeredAhead(transport, replies), brand, (replaces) => lender?.(client, replaces)),
  });
  const family = { client, elements: signal<HTMLElement[]>([]) };
  let before = client.session.state.peek();
  client.session.state.subscribe((after) => {
    if (after.name === 'loading') return;
    announce(family, before, after);
    before = after;
  });

  keepInStep(client);
  void client.session.load().then(() => replies.clear());
  families.set(key, family);
  return family;
}

export function allClients(): Client[] {
  return [...families.values()].map(({ client }) => client);
}

/** The server that an `api-url` means. */
export function serverAt(apiUrl = ''): string {
  return apiUrl.replace(/\/+$/, '') || new URL(import.meta.url).origin;
}
