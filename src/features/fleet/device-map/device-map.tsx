import { Minus, Plus, Scan } from 'lucide';
import { type ReactElement, useCallback, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { SECOND } from '#contract/constants.ts';
import type { DeviceOptions } from '#contract/schemas/device.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useModel } from '#features/kit/host/use-model.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { useTable } from '#features/kit/table/table.ts';
import { IconButton } from '#ui/button.tsx';
import { visuallyHidden } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import { useSize } from '#ui/use-size.ts';
import { Land, Tiles } from './backdrop.tsx';
import { DeviceList } from './device-list.tsx';
import { followGestures } from './gestures.ts';
import * as css from './map.css.ts';
import { createMap, type FleetMap } from './map.ts';
import { MapMarker, StatusSign } from './marker.tsx';
import type { Marker } from './markers.ts';
import { pixelOf } from './projection.ts';

const HINT_TIME = 1.5 * SECOND;

type TileSource = DeviceOptions['map_tiles'];

/** All that is drawn anew when the map moves. */
function Scene({
  map,
  tiles,
  onOpen,
}: {
  map: FleetMap;
  tiles: TileSource;
  onOpen(marker: Marker): void;
}): ReactElement {
  const t = useText();
  const [camera, size, listed] = [map.camera.value, map.size.value, map.listed.value];
  if (!camera || !size)
    return <>{!map.error.value && <Loading label={t('common.loading')} className={css.filling} />}</>;
  return (
    <>
      <Land camera={camera} size={size} />
      {tiles && <Tiles camera={camera} size={size} url={tiles.url} />}
      <div aria-busy={map.loading.value}>
        {map.markers.value.map((marker) => {
          const { x, y } = pixelOf(marker, camera, size);
          if (x < 0 || y < 0 || x > size.width || y > size.height) return null;
          return (
            <div key={marker.id} className={css.spot} style={{ left: `${Math.round(x)}px`, top: `${Math.round(y)}px` }}>
              <MapMarker
                marker={marker}
                listed={listed?.west === marker.west && listed.north === marker.north}
                onOpen={onOpen}
              />
            </div>
          );
        })}
      </div>
    </>
  );
}

function MapView({ tiles }: { tiles: TileSource }): ReactElement {
  const { client, area } = useHost();
  const t = useText();
  const { scope, selection } = useTable();
  const map = useModel(() => createMap(storeOf(client), scope, Boolean(tiles)), [client, scope, Boolean(tiles)]);
  const surface = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const hosted = area instanceof Element;
  const [passedAt, setPassedAt] = useState<number>();

  const [width, height] = [useSize(surface, 'clientWidth'), useSize(surface, 'clientHeight')];
  useLayoutEffect(() => {
    if (width && height) map.size.value = { width, height };
  }, [map, width, height]);
  useLayoutEffect(
    () => followGestures(surface.current as HTMLElement, map, hosted, () => setPassedAt(performance.now())),
    [map],
  );
  useEffect(() => {
    const timer = setTimeout(() => setPassedAt(undefined), HINT_TIME);
    return () => clearTimeout(timer);
  }, [passedAt]);
  // The map shows no ticks, and nothing out of sight may be acted on.
  useEffect(selection.clear, []);

  const focus = (): void => surface.current?.focus({ preventScroll: true });
  const open = useCallback((marker: Marker) => map.open(marker) && focus(), [map]);
  const zoom = (steps: number): void => map.glide({ x: 0, y: 0 }, steps);
  const listed = map.listed.value;

  return (
    <div className={css.view} part="map">
      <div className={css.frame}>
        <div
          ref={surface}
          role="application"
          className={css.surface}
          style={{ touchAction: hosted ? 'pan-x pan-y' : 'none' }}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: keys move it
          tabIndex={0}
          aria-label={t('table.views.map')}
          aria-describedby={keysId}
        >
          <Scene map={map} tiles={tiles} onOpen={open} />
        </div>
        <p id={keysId} className={visuallyHidden}>
          {t('views.map.keys')}
        </p>
        <div className={css.controls}>
          <IconButton icon={Plus} label={t('views.map.zoom_in')} onClick={() => zoom(1)} />
          <IconButton icon={Minus} label={t('views.map.zoom_out')} onClick={() => zoom(-1)} />
          <IconButton icon={Scan} label={t('views.map.show_all')} onClick={map.showAll} />
        </div>
        {passedAt !== undefined && <p className={css.hint}>{t('views.map.wheel')}</p>}
        {map.error.value !== undefined && (
          <div className={css.failure}>
            <ErrorCard error={map.error.value} onRetry={map.retry} />
          </div>
        )}
        <div className={css.foot}>
          {(['online', 'offline'] as const).map((status) => (
            <span key={status} className={css.legend}>
              <StatusSign status={status} />
              {t(`devices.status.${status}`)}
            </span>
          ))}
          <span className={css.credit}>{[tiles?.credit, 'Natural Earth'].filter(Boolean).join(' · ')}</span>
        </div>
      </div>
      <DeviceList
        key={JSON.stringify([scope.value, listed])}
        area={listed}
        onClose={() => {
          focus();
          map.listed.value = undefined;
        }}
      />
    </div>
  );
}

/** The devices that the table's filter, search and folder hold, where they stand. */
export function DeviceMap(): ReactElement {
  const t = useText();
  const { data, error, retry } = useWatched<DeviceOptions>({ path: '/devices/options' });
  if (data.value) return <MapView tiles={data.value.map_tiles} />;
  return error.value ? <ErrorCard error={error.value} onRetry={retry} /> : <Loading label={t('common.loading')} />;
}
