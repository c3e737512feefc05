import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useRef } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { PastedZones } from '#contract/schemas/copied-zones.ts';
import type { Zone } from '#contract/schemas/layout.ts';
import { useHost, useIdentity } from '#features/kit/host/host.ts';
import { clipboardText, pasteText } from './clipboard.ts';
import { type Design, zonesOf } from './design.ts';
import * as css from './editor.css.ts';
import { commandOf } from './keys.ts';

export interface ZoneClipboard {
  copy(): void;
  cut(): void;
  paste(): Promise<void>;
  /** Whether the key was one of the clipboard's. */
  press(event: KeyboardEvent): boolean;
  /** To be put beside the canvas. */
  field: ReactElement;
}

/** Copies and pastes through a hidden field: browsers send a field its events reliably, and the page need not hear them. */
export function useClipboard(design: Design, focusCanvas: () => void): ZoneClipboard {
  const { client } = useHost();
  const source = { server: new URL(client.apiUrl, location.href).origin, account_id: useIdentity().account.id };
  const lastCopied = storeOf(client).keptSignal('copied-zones', '');
  const ref = useRef<HTMLTextAreaElement>(null);

  function hold(text: string): void {
    const field = ref.current as HTMLTextAreaElement;
    field.value = text;
    field.focus({ preventScroll: true });
    field.select();
  }

  function write(zones: Zone[]): boolean {
    lastCopied.value = clipboardText(zones, design.layout.value, source);
    hold(lastCopied.peek());
    // A page on plain HTTP has no `navigator.clipboard`.
    const written = document.execCommand('copy');
    focusCanvas();
    if (!written) design.notify('not_copied');
    return written;
  }

  function copy(): void {
    const zones = zonesOf(design.selection.value);
    if (zones.length > 0 && write(zones)) design.notify('copied');
  }

  function cut(): void {
    const zones = zonesOf(design.removable.value);
    if (zones.length === 0 || write(zones)) design.remove();
  }

  function insert(text: string): Promise<void> {
    const { server } = source;
    return pasteText(design, text, (clipboard) => client.post<PastedZones>('/layouts/paste', { clipboard, server }));
  }

  async function paste(): Promise<void> {
    const text = (await navigator.clipboard?.readText().catch(() => undefined)) ?? (lastCopied.peek() || undefined);
    if (text === undefined) design.notify('paste_by_keys');
    else await insert(text);
  }

  function press(event: KeyboardEvent): boolean {
    const command = event.shiftKey ? undefined : commandOf(event);
    if (command === 'v') {
      event.stopPropagation();
      // The browser goes on to paste into the field.
      hold('');
    } else if ((command === 'c' || command === 'x') && design.selection.value.length > 0) {
      event.preventDefault();
      (command === 'c' ? copy : cut)();
    } else return false;
    return true;
  }

  function receive(event: ClipboardEvent<HTMLElement>): void {
    event.preventDefault();
    event.stopPropagation();
    focusCanvas();
    void insert(event.clipboardData?.getData('text/plain') ?? '');
  }

  const field = (
    <textarea
      ref={ref}
      className={css.clipboardField}
      tabIndex={-1}
      aria-hidden="true"
      inputMode="none"
      onCopy={(event) => event.stopPropagation()}
      onPaste={receive}
      // An empty clipboard may send no event.
      onKeyUp={focusCanvas}
    />
  );
  return { copy, cut, paste, press, field };
}
