import type { Zone } from '#contract/schemas/layout.ts';
import type { Running, ZoneKind } from './setting.ts';

/** A kind of zone whose code is fetched when a layout first needs it. */
export function onDemand<Kind extends Zone['kind']>(
  blank: ZoneKind<Kind>['blank'],
  load: () => Promise<{ mount: ZoneKind<Kind>['mount'] }>,
): ZoneKind<Kind> {
  return {
    blank,
    load,
    mount(box, zone, scene) {
      let inner: Running | undefined;
      let state: 'waiting' | 'started' | 'stopped' = 'waiting';

      /** After a failure the box stays empty, and the next update tries again. */
      async function arrive(): Promise<void> {
        const module = await load().catch(() => undefined);
        if (!module || inner || state === 'stopped') return;
        inner = module.mount(box, zone, scene);
        if (state === 'started') inner.start?.();
        await inner.ready;
      }

      return {
        ready: arrive(),
        start() {
          state = 'started';
          inner?.start?.();
        },
        update: () => (inner ? inner.update?.() : void arrive()),
        stop() {
          state = 'stopped';
          inner?.stop?.();
        },
      };
    },
  };
}
