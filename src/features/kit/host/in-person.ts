import type { Host } from './host.ts';

/** False for someone whom a reseller's site has signed in. The server refuses them what its routes mark `inPerson`. */
export function isInPerson({ client }: Host): boolean {
  const state = client.session.state.value;
  return state.name === 'signed-in' && !state.identity.minted;
}
