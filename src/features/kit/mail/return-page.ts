import { LIMITS } from '#contract/limits.ts';
import type { Host } from '../host/host.ts';

/** For a call that mails a link: on another site, the page that the link leads back to. */
export function returnPageOf({ client }: Host): { return_to?: string } {
  const page = location.href;
  const foreign = new URL(page).origin !== new URL(client.apiUrl, page).origin;
  return foreign && page.startsWith('http') && page.length <= LIMITS.urlLength ? { return_to: page } : {};
}
