import { type ReadonlySignal, signal } from '@preact/signals';
import type { Client } from '#client/client.ts';
import { supports } from '#contract/commands.ts';
import { SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Device } from '#contract/schemas/device.ts';

const ASK_EVERY = 30 * SECOND;
const LOOK_EVERY = 5 * SECOND;
const SCROLL_REST = 500;

/** Keeps the pictures of the screens in view fresh. */
export interface FreshPictures {
  /** The time, every few seconds, for the pictures' ages. */
  now: ReadonlySignal<number>;
  /** Follows whether the element that shows a device is in view, until the result is called. */
  watch(element: Element, device: Device): () => void;
  stop(): void;
}

function canSend(device: Device): boolean {
  return device.status === 'online' && device.screen_on !== false && supports(device, 'screenshot');
}

/** With `readonly`, it asks for none. */
export function createFreshPictures(client: Client, readonly: boolean | undefined): FreshPictures {
  const now = signal(Date.now());
  const devices = new Map<Element, Device>();
  const inView = new Set<Element>();
  const askedAt = new Map<number, number>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function lookIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(look, delay);
  }

  function look(): void {
    lookIn(LOOK_EVERY);
    if (document.hidden) return;
    now.value = Date.now();
    const state = client.session.state.peek();
    if (readonly || state.name !== 'signed-in' || state.lapse) return;

    const time = performance.now();
    for (const [id, at] of askedAt) if (time - at >= ASK_EVERY) askedAt.delete(id);
    const resources = [...inView]
      .flatMap((element) => devices.get(element) ?? [])
      .flatMap((device) => (canSend(device) && !askedAt.has(device.id) ? device.id : []))
      .slice(0, LIMITS.picturesAtOnce);
    for (const id of resources) askedAt.set(id, time);
    // After a refusal they wait for the next round. Each tile says how old its picture is meanwhile.
    if (resources.length > 0) client.post('/devices/pictures', { resources }).catch(() => {});
  }

  const lookSoon = (): void => lookIn(SCROLL_REST);
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      inView[isIntersecting && devices.has(target) ? 'add' : 'delete'](target);
    lookSoon();
  });
  document.addEventListener('visibilitychange', lookSoon);

  return {
    now,
    watch(element, device) {
      devices.set(element, device);
      observer.observe(element);
      return () => {
        observer.unobserve(element);
        devices.delete(element);
        inView.delete(element);
      };
    },
    stop() {
      clearTimeout(timer);
      observer.disconnect();
      document.removeEventListener('visibilitychange', lookSoon);
    },
  };
}
