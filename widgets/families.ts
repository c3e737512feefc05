import { type Client, createClient } from '#client/client.ts';
import type { SessionState } from '#client/session.ts';
import { tokenCredentials } from '#client/token-credentials.ts';
import { fire } from './events.ts';

/** The elements with the same `api-url` and `brand`, and the one client that they share. */
export interface Family {
  client: Client;
  elements: Set<HTMLElement>;
}

const families = new Map<string, Family>();

function standing(state: SessionState): 'in' | 'lapsed' | 'out' {
  if (state.name !== 'signed-in') return 'out';
  return state.lapse ? 'lapsed' : 'in';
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

export function familyFor(apiUrl: string, brand: string, language: Client['language']): Family {
  const key = `${apiUrl} ${brand}`;
  const known = families.get(key);
  if (known) return known;

  const client = createClient({ apiUrl, brand, language, credentials: tokenCredentials });
  const family = { client, elements: new Set<HTMLElement>() };
  let before = client.session.state.peek();
  client.session.state.subscribe((after) => {
    announce(family, before, after);
    before = after;
  });

  void client.session.load();
  families.set(key, family);
  return family;
}

/** Signs out of every widget on the page. */
export async function signOut(): Promise<void> {
  await Promise.all([...families.values()].map(({ client }) => client.session.signOut()));
}
