import { type ReactElement, useEffect, useState } from 'react';
import * as css from './map.css.ts';
import { loadOutlines, pathOf, type Ring } from './outlines.ts';
import { type Camera, pixelOf, type Size, worldWidth } from './projection.ts';

const FINE_FROM_ZOOM = 3.5;

interface Props {
  camera: Camera;
  size: Size;
}

function useOutlines(detail: 'coarse' | 'fine', wanted: boolean): Ring[] | undefined {
  const [rings, setRings] = useState<Ring[]>();
  useEffect(() => {
    // The markers work without them.
    if (wanted && !rings) loadOutlines(detail).then(setRings, () => {});
  }, [wanted]);
  return rings;
}

/** The countries. The finer outlines are fetched once the map is close enough to show them. */
export function Land({ camera, size }: Props): ReactElement {
  const close = camera.zoom >= FINE_FROM_ZOOM;
  const [coarse, fine] = [useOutlines('coarse', true), useOutlines('fine', close)];
  return (
    <svg className={css.land} aria-hidden="true">
      <path d={pathOf((close && fine) || coarse || [], camera, size)} />
    </svg>
  );
}

/** The operator's tiles, over the outlines, which show wherever one is missing. */
export function Tiles({ camera, size, url }: Props & { url: string }): ReactElement {
  const zoom = Math.round(camera.zoom);
  const side = worldWidth(camera.zoom) / 2 ** zoom;
  const origin = pixelOf({ x: 0, y: 0 }, camera, size);
  function inView(start: number, length: number): number[] {
    const first = Math.max(0, Math.floor(-start / side));
    const end = Math.min(2 ** zoom, Math.ceil((length - start) / side));
    return Array.from({ length: end - first }, (_, index) => first + index);
  }

  const tiles = inView(origin.x, size.width).flatMap((x) =>
    inView(origin.y, size.height).map((y) => {
      const src = url.replaceAll('{z}', `${zoom}`).replaceAll('{x}', `${x}`).replaceAll('{y}', `${y}`);
      const [left, top] = [Math.floor(origin.x + x * side), Math.floor(origin.y + y * side)];
      return (
        <img
          key={src}
          className={css.tile}
          style={{ left: `${left}px`, top: `${top}px`, width: `${Math.ceil(side)}px` }}
          alt=""
          referrerPolicy="strict-origin"
          src={src}
          onLoad={({ currentTarget }) => currentTarget.setAttribute('data-loaded', '')}
        />
      );
    }),
  );
  return <>{tiles}</>;
}
