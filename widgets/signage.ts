// Loads the elements that the page has, or later adds, and no others. It shares no module with them: a shared chunk
// would cost every page a round trip.

import { giveHeadStart } from './head-start.ts';
import { LOADERS } from './loaders.ts';
import type { Configuration } from './types/configuration.js';

const asked = new Set<string>();

function loadPresent(): void {
  for (const [tag, load] of Object.entries(LOADERS)) {
    const present = document.getElementsByTagName(tag);
    if (asked.has(tag) || present.length === 0) continue;
    asked.add(tag);
    if (/login|signup/.test(tag) && asked.size === 1 && !customElements.get(tag)) giveHeadStart(present[0] as Element);
    load().catch((error: unknown) => {
      const detail = { code: 'network', message: String(error) };
      present[0]?.dispatchEvent(new CustomEvent('signage-error', { detail, bubbles: true, composed: true }));
    });
  }
}

if (globalThis.document) {
  loadPresent();
  new MutationObserver(loadPresent).observe(document, { childList: true, subtree: true });
}

const loadConfiguration = (): Promise<typeof import('./configuration.ts')> => import('./configuration.ts');

/** Applies at once to every widget on the page. What is left out stays as it is. */
export async function configure(configuration: Configuration): Promise<void> {
  await (await loadConfiguration()).configure(configuration);
}

/** Signs this site's user out of every widget in every tab, whether or not the page has one. */
export async function signOut(server?: { apiUrl?: string }): Promise<void> {
  await (await loadConfiguration()).signOut(server);
}
