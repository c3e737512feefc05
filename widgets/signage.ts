// Loads the elements that the page has, or later adds, and no others.

const ELEMENTS: Record<string, () => Promise<unknown>> = {
  'signage-login': () => import('./login.tsx'),
  'signage-signup': () => import('./signup.tsx'),
  'signage-register-devices': () => import('./register-devices.tsx'),
  'signage-devices': () => import('./devices.tsx'),
  'signage-dashboard': () => import('./dashboard.tsx'),
};

function loadPresent(): void {
  for (const [tag, load] of Object.entries(ELEMENTS)) {
    if (!customElements.get(tag) && document.getElementsByTagName(tag).length > 0) void load();
  }
}

if (globalThis.document) {
  loadPresent();
  new MutationObserver(loadPresent).observe(document, { childList: true, subtree: true });
}

/** Signs out of every widget on the page. */
export async function signOut(): Promise<void> {
  await (await import('./families.ts')).signOut();
}
