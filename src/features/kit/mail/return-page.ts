import { LIMITS } from '#contract/limits.ts';
import type { Host } from '../host/host.ts';

/** For a call that mails a link: on another site, the page that the link leads back to. */
export function returnPageOf({ client, returnTo }: Host): { return_to?: string } {
  const wanted = returnTo?.();
  const page = wanted && URL.canParse(wanted, location.href) ? new URL(wanted, location.href).href : location.href;
  const foreign = new URL(page).origin !== new URL(client.apiUrl, page).origin;
  return foreign && page.startsWith('http') && page.length <= LIMITS.urlLength ? { return_to: page } : {};
}
