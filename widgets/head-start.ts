import type { API_BASE } from '#contract/constants.ts';

/** The status and the renewal on their way, in that order, by path. One that failed is undefined, and is asked for again in the usual way. */
export type EarlyReplies = Map<string, Promise<unknown>>;

export interface WithHeadStart extends Element {
  earlyReplies?: { apiUrl: string; brand: string; replies: EarlyReplies };
}

const BASE: typeof API_BASE = '/spa/api';

/** Makes a sign-in form's two first calls while its code is still loading, which saves a round trip. */
export function giveHeadStart(element: WithHeadStart): void {
  const apiUrl = element.getAttribute('api-url') || new URL(import.meta.url).origin;
  const brand = element.getAttribute('brand') ?? '';
  const encoded = encodeURIComponent(brand);
  const ask = (path: string, init: RequestInit): [string, Promise<unknown>] => [
    path,
    fetch(`${apiUrl}${BASE}${path}?brand=${encoded}`, { ...init, signal: AbortSignal.timeout(10_000) })
      .then((reply) => (reply.ok ? reply.json() : undefined))
      .catch(() => undefined),
  ];
  element.earlyReplies ??= {
    apiUrl,
    brand,
    replies: new Map([
      ask(`/auth/status/${encoded}`, { credentials: 'omit' }),
      ask('/auth/refresh', { method: 'POST', credentials: 'include' }),
    ]),
  };
}
