import type { Signal } from '@preact/signals';
import { type ReactElement, useLayoutEffect } from 'react';
import { storeOf } from '#client/data/store.ts';
import { type Host, useHost } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { placeOf } from '#features/kit/sections/paths.ts';
import * as css from './upload-corner.css.ts';

const UploadTray = onDemand(
  () => import('./upload-tray.tsx').then((module) => module.UploadTray),
  ['media', 'uploads'],
);

/** The areas that can show the user's one tray, of which the first does, and whether they have uploaded at all. */
function trayPlaces({ client }: Host): Signal<{ areas: EventTarget[]; used: boolean }> {
  return storeOf(client).keptSignal('upload-tray', { areas: [] as EventTarget[], used: false });
}

/** Shows the tray in this host's area, and in no other. */
export function claimTray(host: Host): void {
  const places = trayPlaces(host);
  const areas = places.peek().areas.toSorted((a, b) => Number(b === host.area) - Number(a === host.area));
  places.value = { areas, used: true };
}

/** The tray's place, which outlasts a change of page: at the end of a widget, or `floating` in the corner of a shell. */
export function UploadCorner({ path, floating }: { path: string; floating?: boolean }): ReactElement | null {
  const host = useHost();
  const places = trayPlaces(host);

  useLayoutEffect(() => {
    const others = (): EventTarget[] => places.peek().areas.filter((area) => area !== host.area);
    places.value = { ...places.peek(), areas: [...others(), host.area] };
    return () => {
      places.value = { ...places.peek(), areas: others() };
    };
  }, [places]);

  const { areas, used } = places.value;
  if (!used || areas[0] !== host.area) return null;
  return (
    <div className={floating ? css.floating : css.trailing}>
      <UploadTray page={placeOf(path).pathname} />
    </div>
  );
}
