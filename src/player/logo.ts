import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { ofetch } from 'ofetch';
import { SECOND } from '#contract/constants.ts';
import type { Store } from './content/store.ts';
import { brandingIn } from './pairing-state.ts';
import type { Screen } from './screen.ts';

const KEY = 'logo';

async function logoAt(path: string, store: Store): Promise<Blob> {
  const kept = await store.get<{ path: string; image: Blob }>(KEY);
  if (kept?.path === path) return kept.image;
  const image = await ofetch(path, { responseType: 'blob', retry: false, timeout: 20 * SECOND });
  if (!image.type.startsWith('image/')) throw new Error('Not an image');
  await store.put(KEY, { path, image }).catch(() => {});
  return image;
}

/** The address of the brand's logo, from a copy that is there offline. Undefined while there is none. */
export function keepLogo({ link }: Screen, store: Store): ReadonlySignal<string | undefined> {
  const held = signal<{ path: string; address: string } | undefined>(undefined);
  const wanted = computed(() => brandingIn(link.pairingState.value)?.logo ?? undefined);

  async function follow(): Promise<void> {
    const path = wanted.peek();
    if (!path) return store.remove([KEY]);
    if (path === held.peek()?.path) return;
    const image = await logoAt(path, store);
    if (path !== wanted.peek() || path === held.peek()?.path) return;
    URL.revokeObjectURL(held.peek()?.address ?? '');
    held.value = { path, address: URL.createObjectURL(image) };
  }

  // Each sync is a chance to make up for a failure.
  link.pairingState.subscribe(() => void follow().catch(() => {}));
  return computed(() => (held.value?.path === wanted.value ? held.value?.address : undefined));
}
