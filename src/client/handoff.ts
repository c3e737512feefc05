import { sha256 } from '@noble/hashes/sha2.js';
import { HANDOFF_PARAMETER } from '#contract/guest.ts';

// A widget's trip to an identity provider. These two functions are all that a widget ever writes to its host's
// storage or history, and the second undoes both.

function storageKey(brand: string): string {
  return `signage-handoff:${brand}`;
}

function base64url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** Keeps a PKCE verifier. The hash is not `crypto.subtle`'s, which a page on plain HTTP lacks. */
export function beginHandoff(brand: string): Record<string, string> {
  const verifier = base64url(crypto.getRandomValues(new Uint8Array(32)));
  sessionStorage.setItem(storageKey(brand), JSON.stringify({ verifier, address: location.href }));
  return { return_to: location.href, challenge: base64url(sha256(new TextEncoder().encode(verifier))) };
}

/** The code that the page came back with, if this brand's widget began the trip. */
export function finishHandoff(brand: string): { code: string; verifier: string } | undefined {
  const code = new URLSearchParams(location.search).get(HANDOFF_PARAMETER);
  const kept = sessionStorage.getItem(storageKey(brand));
  if (!code || !kept) return undefined;

  const { verifier, address } = JSON.parse(kept) as { verifier: string; address: string };
  sessionStorage.removeItem(storageKey(brand));
  history.replaceState(history.state, '', address);
  return { code, verifier };
}
