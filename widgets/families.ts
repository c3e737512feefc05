import { type Client, createClient } from '#client/client.ts';
import { ownerOf, type SessionState } from '#client/session.ts';
import { tokenCredentials } from '#client/token-credentials.ts';
import type { Request, Transport } from '#client/transport.ts';
import { fire } from './events.ts';
import type { EarlyReplies, WithHeadStart } from './head-start.ts';
import { borrowToken } from './host-tokens.ts';

/** The elements with the same `api-url` and `brand`, and the one client that they share. */
export interface Family {
  client: Client;
  elements: Set<HTMLElement>;
}

const families = new Map<string, Family>();

function answeredAhead(transport: Transport, replies: EarlyReplies): Transport {
  return async <Reply>(path: string, request?: Request) => {
    const early = replies.get(path);
    replies.delete(path);
    return ((await early) as Reply | undefined) ?? transport<Reply>(path, request);
  };
}

function standing(state: SessionState): string | undefined {
  return state.name === 'signed-in' && state.lapse ? 'lapsed' : ownerOf(state);
}

/** Once for the whole family: from its login or sign-up element if it has one, else from its first. */
function announce({ elements }: Family, before: SessionState, after: SessionState): void {
  const members = [...elements];
  const speaker = members.find(({ localName }) => /login|signup/.test(localName)) ?? members[0];
  if (!speaker || standing(before) === standing(after)) return;

  if (after.name !== 'signed-in') fire(speaker, 'signed-out', null);
  else if (after.lapse) fire(speaker, 'session-expired', null);
  else fire(speaker, 'signed-in', { user: after.identity.user, account: after.identity.account });
}

/** A family that is new takes over what `founder` has had asked ahead. */
export function familyFor(apiUrl: string, brand: string, language: Client['language'], founder: WithHeadStart): Family {
  const early = founder.earlyReplies;
  delete founder.earlyReplies;
  const key = `${apiUrl} ${brand}`;
  const known = families.get(key);
  if (known) return known;

  const replies: EarlyReplies = early?.apiUrl === apiUrl && early.brand === brand ? early.replies : new Map();
  const client = createClient({
    apiUrl,
    brand,
    language,
    credentials: (transport) =>
      tokenCredentials(answeredAhead(transport, replies), brand, () => borrowToken({ apiUrl, brand })),
  });
  const family = { client, elements: new Set<HTMLElement>() };
  let before = client.session.state.peek();
  client.session.state.subscribe((after) => {
    if (after.name === 'loading') return;
    announce(family, before, after);
    before = after;
  });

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
