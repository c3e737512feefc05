import type { ZoneKindName } from '#zones/list.ts';
import type { ZoneHandle, ZoneView } from './context.ts';

/** A view whose code is fetched when a layout first needs it. */
export function onDemand<Kind extends ZoneKindName>(
  load: () => Promise<{ mount: ZoneView<Kind>['mount'] }>,
): ZoneView<Kind> {
  return {
    load,
    mount(box, zone, scene) {
      let inner: ZoneHandle | undefined;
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
        halt: () => inner?.halt?.(),
        stop() {
          state = 'stopped';
          inner?.stop?.();
        },
      };
    },
  };
}
