import type { FleetMap } from './map.ts';
import type { Point } from './projection.ts';

const STILL = { x: 0, y: 0 };
const DRAG_FROM = 4;
const KEY_STEP = 100;
const WHEEL_PER_ZOOM = 200;
const LINE_HEIGHT = 33;

const KEY_MOVES: Record<string, [Point, number]> = {
  ArrowLeft: [{ x: KEY_STEP, y: 0 }, 0],
  ArrowRight: [{ x: -KEY_STEP, y: 0 }, 0],
  ArrowUp: [{ x: 0, y: KEY_STEP }, 0],
  ArrowDown: [{ x: 0, y: -KEY_STEP }, 0],
  '+': [STILL, 1],
  '=': [STILL, 1],
  '-': [STILL, -1],
};

/** The middle of one or two pointers, and how far apart they are. */
function grip(pointers: Map<number, Point>): Point & { spread: number } {
  const [one = STILL, other = one] = pointers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: Math.hypot(one.x - other.x, one.y - other.y) };
}

/**
 * Moves the map by pointer, wheel and keys, until the result is called. On a host's page the wheel and one finger scroll
 * that page, so the map takes Ctrl or two fingers there, and `onPassed` hears of a wheel that it has let go.
 */
export function followGestures(surface: HTMLElement, map: FleetMap, hosted: boolean, onPassed: () => void): () => void {
  const listening = new AbortController();
  const pointers = new Map<number, Point>();
  let dragging = false;

  function on<Type extends keyof HTMLElementEventMap>(type: Type, hear: (event: HTMLElementEventMap[Type]) => void) {
    surface.addEventListener(type, hear, { signal: listening.signal, passive: false });
  }
  function pixelAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    dragging = pointers.size > 0;
    pointers.set(event.pointerId, pixelAt(event));
  });
  on('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || event.buttons === 0) return;
    const at = pixelAt(event);
    if (!dragging && Math.hypot(at.x - last.x, at.y - last.y) < DRAG_FROM) return;
    const before = grip(pointers);
    pointers.set(event.pointerId, at);
    if (hosted && event.pointerType === 'touch' && pointers.size < 2) return;

    // Only now, or a press on a marker would be no click on it.
    dragging = true;
    surface.setPointerCapture(event.pointerId);
    const after = grip(pointers);
    const steps = before.spread > 0 && after.spread > 0 ? Math.log2(after.spread / before.spread) : 0;
    map.move({ x: after.x - before.x, y: after.y - before.y }, steps, after);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) on(type, ({ pointerId }) => pointers.delete(pointerId));
  on('touchmove', (event) => event.touches.length > 1 && event.cancelable && event.preventDefault());

  on('wheel', (event) => {
    if (hosted && !event.ctrlKey && !event.metaKey) return onPassed();
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT);
    // A pinch on a touchpad comes as a wheel with Ctrl, in small steps.
    const steps = (-pixels * (event.ctrlKey && Math.abs(pixels) < 20 ? 4 : 1)) / WHEEL_PER_ZOOM;
    map.move(STILL, Math.max(-1, Math.min(1, steps)), pixelAt(event));
  });
  on('dblclick', (event) => {
    if (!(event.target as Element).closest('a, button')) map.glide(STILL, event.shiftKey ? -1 : 1, pixelAt(event));
  });

  on('keydown', (event) => {
    const move = KEY_MOVES[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(move || event.key === 'Home')) return;
    event.preventDefault();
    // A marker that has the focus may be about to leave the view.
    surface.focus({ preventScroll: true });
    if (move) map.glide(...move);
    else map.showAll();
  });
  return () => listening.abort();
}
