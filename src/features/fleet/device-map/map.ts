import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import type { Store } from '#client/data/store.ts';
import type { Watched } from '#client/data/watch.ts';
import type { Area, Cluster } from '#contract/schemas/device-map.ts';
import type { Scope } from '#contract/schemas/section.ts';
import { followDevices } from './live.ts';
import { canPart, type Marker, markersOf } from './markers.ts';
import {
  areaAround,
  type Camera,
  cameraOn,
  confined,
  limitedZoom,
  type Point,
  type Size,
  union,
  WORLD,
  worldWidth,
} from './projection.ts';

/** Outlines alone show nothing of a town, so the map stays further out with them. */
const ZOOMS = { outlines: { most: 9, fitted: 5 }, tiles: { most: 18, fitted: 14 } };
const INHABITED: Area = { west: -170, south: -50, east: 180, north: 72 };
const REST = 150;
const GLIDE = 220;
const PLACE = 'place /devices/map';

export interface FleetMap {
  size: Signal<Size | undefined>;
  /** Undefined until it is known where the devices are. */
  camera: ReadonlySignal<Camera | undefined>;
  markers: ReadonlySignal<Marker[]>;
  /** The markers are those of another area or filter, kept until the new ones come. */
  loading: ReadonlySignal<boolean>;
  error: ReadonlySignal<unknown>;
  /** The area whose devices are listed beside the map. */
  listed: Signal<Area | undefined>;
  /** Moves the map by pixels, and zooms it by `steps` around a pixel, or else its middle. */
  move(by: Point, steps?: number, around?: Point): void;
  /** The same, in a short animation. */
  glide(by: Point, steps?: number, around?: Point): void;
  /** Zooms in on a marker's devices, or lists them where that would not part them. True if it zooms. */
  open(marker: Marker): boolean;
  showAll(): void;
  retry(): Promise<unknown> | undefined;
  stop(): void;
}

export function createMap(store: Store, scope: ReadonlySignal<Scope>, tiled: boolean): FleetMap {
  const { most, fitted } = ZOOMS[tiled ? 'tiles' : 'outlines'];
  const size = signal<Size | undefined>(undefined);
  const camera = signal<Camera | undefined>(undefined);
  const listed = signal<Area | undefined>(undefined);
  const clusters = signal<Cluster[]>([]);
  /** Undefined asks for the whole world, to fit the map to the devices. */
  const area = signal<Area | undefined>(undefined);
  const watched = signal<Watched<{ clusters: Cluster[] }> | undefined>(undefined);
  let goal: Camera | undefined;
  /** What the map was fitted to, until the user moves it. It stays in view when a list takes some of the room. */
  let framed: Area | undefined;
  let frame = 0;

  function jumpTo(to: Camera): void {
    cancelAnimationFrame(frame);
    goal = undefined;
    camera.value = confined(to, size.peek() as Size, most);
  }

  function glideTo(wanted: Camera): void {
    const from = camera.peek();
    if (!from || matchMedia('(prefers-reduced-motion: reduce)').matches) return jumpTo(wanted);
    const to = confined(wanted, size.peek() as Size, most);
    const start = performance.now();
    function step(origin: Camera): void {
      const done = 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE)) ** 2;
      if (done === 1) return jumpTo(to);
      // The width in view changes evenly with the middle, which keeps the point that is zoomed on in its place.
      const between = (one: number, other: number): number => one + (other - one) * done;
      const zoom = -Math.log2(between(2 ** -origin.zoom, 2 ** -to.zoom));
      camera.value = { x: between(origin.x, to.x), y: between(origin.y, to.y), zoom };
      frame = requestAnimationFrame(() => step(origin));
    }
    cancelAnimationFrame(frame);
    goal = to;
    step(from);
  }

  function moved(from: Camera, by: Point, steps = 0, around?: Point): Camera {
    framed = undefined;
    const { width, height } = size.peek() as Size;
    const zoom = limitedZoom(from.zoom + steps, { width, height }, most);
    const offset = around ? { x: around.x - width / 2, y: around.y - height / 2 } : { x: 0, y: 0 };
    const along = (axis: keyof Point): number =>
      from[axis] + (offset[axis] - by[axis]) / worldWidth(from.zoom) - offset[axis] / worldWidth(zoom);
    return { x: along('x'), y: along('y'), zoom };
  }

  // Back from a device's page, the map is where it was left.
  const left = store.kept.get(PLACE) as { scope: string; camera?: Camera; area?: Area; listed?: Area } | undefined;
  let shownScope = JSON.stringify(scope.peek());
  if (left?.scope === shownScope) [camera.value, area.value, listed.value] = [left.camera, left.area, left.listed];

  const stops = [
    effect(() => {
      if (JSON.stringify(scope.value) === shownScope) return;
      shownScope = JSON.stringify(scope.value);
      area.value = undefined;
      listed.value = undefined;
    }),
    effect(() => {
      const query = { ...scope.value, ...(area.value ?? WORLD) };
      const current = untracked(() => store.watch<{ clusters: Cluster[] }>({ path: '/devices/map', query }));
      watched.value = current;
      return current.stop;
    }),
    effect(() => {
      const [found, room] = [watched.value?.data.value?.clusters, size.value];
      if (!found || !room) return;
      batch(() => {
        clusters.value = found;
        if (area.peek()) return;
        framed = found.length > 0 ? found.reduce<Area>(union, found[0] as Area) : INHABITED;
        const to = cameraOn(framed, room, fitted);
        untracked(() => glideTo(to));
        area.value = areaAround(confined(to, room, most), room);
      });
    }),
    effect(() => {
      const [at, room] = [camera.value, size.value];
      if (!at || !room) return;
      const timer = setTimeout(() => {
        const next = areaAround(at, room);
        if (area.peek() && JSON.stringify(next) !== JSON.stringify(area.peek())) area.value = next;
      }, REST);
      return () => clearTimeout(timer);
    }),
    effect(() => {
      const room = size.value;
      if (room && framed) jumpTo(cameraOn(framed, room, fitted));
    }),
    followDevices(store, () => watched.peek()?.retry()),
  ];

  // By quarters, so that markers are not joined anew in every frame.
  const markerZoom = computed(() => Math.floor((camera.value?.zoom ?? 0) * 4) / 4);
  return {
    size,
    camera,
    listed,
    markers: computed(() => markersOf(clusters.value, markerZoom.value)),
    loading: computed(() => !watched.value?.data.value),
    error: computed(() => watched.value?.error.value),
    move: (...how) => camera.value && jumpTo(moved(camera.value, ...how)),
    glide: (...how) => camera.value && glideTo(moved(goal ?? camera.value, ...how)),
    open(marker) {
      framed = undefined;
      const { west, south, east, north } = marker;
      const zoom = camera.value?.zoom ?? most;
      const zooms = zoom < most && canPart(marker, most);
      listed.value = zooms ? undefined : { west, south, east, north };
      const to = cameraOn(marker, size.value as Size, most);
      if (zooms) glideTo({ ...to, zoom: Math.max(to.zoom, zoom + 1) });
      return zooms;
    },
    showAll() {
      area.value = undefined;
    },
    retry: () => watched.value?.retry(),
    stop() {
      store.kept.set(PLACE, { scope: shownScope, camera: camera.peek(), area: area.peek(), listed: listed.peek() });
      cancelAnimationFrame(frame);
      for (const stop of stops) stop();
    },
  };
}
