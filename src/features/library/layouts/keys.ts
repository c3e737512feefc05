import { movedTogether } from './arranging.ts';
import { type Design, zonesOf } from './design.ts';
import { dragged, type Point } from './geometry.ts';
import { keysOf } from './selection.ts';

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAGING: Record<string, number> = { PageUp: 1, PageDown: -1 };
const STACKING: Record<string, number> = { BracketRight: 1, BracketLeft: -1 };
const STRIDE = 10;

export type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** What is pressed with Ctrl or Command. A letter goes by its place on a keyboard that has no Latin ones. */
export function commandOf({ key, code, ctrlKey, metaKey, altKey }: Keystroke): string | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return (code.startsWith('Key') && !/^[ -~]$/.test(key) ? code.slice(3) : key).toLowerCase();
}

/** Goes to the next zone in front of the selection or behind it, and round at the ends. */
function selectNext(design: Design, way: number, adding: boolean): void {
  const [all, chosen] = [keysOf(design.zones.value), keysOf(design.selection.value)];
  const places = chosen.map((key) => all.indexOf(key));
  const place = way > 0 ? (places.at(-1) ?? -1) + 1 : (places[0] ?? 0) - 1;
  design.select(...(adding ? chosen : []), all.at(place % all.length) as number);
}

function nudge(design: Design, offset: Point, resizes: boolean): void {
  const [zones, layout] = [zonesOf(design.movable.value), design.layout.value];
  const boxes = resizes
    ? zones.map((zone) => dragged(zone, { x: 'end', y: 'end' }, offset, layout).box)
    : movedTogether(zones, offset, layout).boxes;
  design.move(boxes, `${resizes ? 'resize' : 'move'} ${keysOf(design.movable.value)}`);
}

/** Does what a key means for the zones. False for one that means nothing. */
export function pressKey(design: Design, stroke: Keystroke): boolean {
  const { key, code, shiftKey, altKey } = stroke;
  const [count, command] = [design.zones.value.length, commandOf(stroke)];
  const [arrow, paging, stacking] = [ARROWS[key], PAGING[key], STACKING[code]];
  const step = shiftKey ? STRIDE : 1;

  if (altKey || count === 0) return false;
  if (paging && !command) selectNext(design, paging, shiftKey);
  else if (command === 'a' && !shiftKey) design.selectAll();
  else if (design.selection.value.length === 0) return false;
  else if (arrow) nudge(design, { x: arrow[0] * step, y: arrow[1] * step }, command !== undefined);
  else if (stacking && !command) design.restack(stacking * (shiftKey ? count : 1));
  else if (command === 'd') design.duplicate();
  else if (command === 'l' && shiftKey) design.lock(design.movable.value.length > 0);
  else if (key === 'Delete' || key === 'Backspace') design.remove();
  else if (key === 'Escape') design.select();
  else return false;
  return true;
}
