import { type KeyboardEvent, type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Zone } from '#contract/schemas/layout.ts';
import type { Preview } from '#contract/schemas/publication.ts';
import { keepFitted } from '#stage/fitting.ts';
import { canvas } from '#stage/stage.css.ts';
import { ItemField } from '../content/item-picker.tsx';
import * as css from './artboard.css.ts';
import type { Design } from './design.ts';
import { FontField } from './font-field.tsx';
import { PICTURES } from './pictures.tsx';
import { editorOf } from './zone-editors.ts';

interface Props {
  design: Design;
  zone: Zone;
  preview: Preview | undefined;
  /** The editor's pixels for one of the layout's. */
  scale: number;
  focusCanvas(): void;
}

/** Hands the letters in which the stage beside `box` draws a zone down to the zone's editor. */
function inheritLetters(box: HTMLElement, place: number): void {
  const boxes = [...(box.parentElement?.querySelector(`.${canvas}`)?.children ?? [])] as HTMLElement[];
  const drawn = boxes.findLast(({ style }) => style.zIndex === String(place))?.firstElementChild;
  if (!drawn) return;
  for (const property of ['font-family', 'font-size'])
    box.style.setProperty(`--drawn-${property}`, getComputedStyle(drawn).getPropertyValue(property));
}

/** A kind's own editor, laid on its zone. All that is changed in it with no gesture of its own is undone as one step. */
export function InPlaceEditor({ design, zone, preview, scale, focusCanvas }: Props): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const { InPlace } = editorOf(zone.kind);

  /** Also in a dialog that the editor has opened, but not in one that holds the whole page. */
  function isInDialog(event: Event): boolean {
    const path = event.composedPath();
    const dialog = path.find((target) => target instanceof HTMLDialogElement);
    let holder: Node | null = ref.current;
    while (holder && holder !== dialog) holder = holder instanceof ShadowRoot ? holder.host : holder.parentNode;
    return dialog !== undefined && holder === null;
  }

  function close(): void {
    // First, so that a field that is being left still hands on its value.
    focusCanvas();
    design.stopEditing();
  }

  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const isOutside = (event: Event): boolean => !event.composedPath().includes(box) && !isInDialog(event);
    if (!box.matches(':focus-within')) box.focus({ preventScroll: true });
    addEventListener('pointerdown', (event) => isOutside(event) && close(), options);
    box.getRootNode().addEventListener('focusin', (event) => isOutside(event) && design.stopEditing(), options);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    const inherit = (): void => inheritLetters(ref.current as HTMLElement, design.place.value);
    inherit();
    return keepFitted(ref.current as HTMLElement, inherit);
  }, [zone]);

  function press(event: KeyboardEvent): void {
    const { key, defaultPrevented, isComposing } = event;
    if (key !== 'Escape' || defaultPrevented || isComposing || isInDialog(event)) return;
    event.preventDefault();
    event.stopPropagation();
    close();
  }

  const { x, y, width, height, rotation = 0 } = zone;
  const [left, top] = [(x + width / 2) * scale, (y + height / 2) * scale];
  const transform = `translate(-50%, -50%) scale(${scale}) rotate(${rotation}deg)`;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears Escape from the controls inside it
    <div
      ref={ref}
      className={css.inPlace}
      style={{ left, top, width, height, transform }}
      tabIndex={-1}
      onKeyDown={press}
    >
      {InPlace && (
        <InPlace
          {...{ zone, preview, scale, ItemField, FontField }}
          pictures={PICTURES}
          onChange={(change, gesture = ref) => design.change(change, gesture)}
          onClose={close}
        />
      )}
    </div>
  );
}
