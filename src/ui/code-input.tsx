import { type ReactElement, useLayoutEffect, useState } from 'react';
import { CODE_LENGTH } from '#contract/constants.ts';
import { readTypedCode } from '#domain/typed-code.ts';
import { useAutoFocus } from './auto-focus.ts';
import * as css from './code-input.css.ts';
import { Labelled } from './field.tsx';

const SLOTS = Array.from({ length: CODE_LENGTH }, (_, index) => index);

type CodeState = 'idle' | 'error' | 'success';

interface Props {
  label: string;
  kind: 'digits' | 'alphanumeric';
  value: string;
  state: CodeState;
  onChange(value: string): void;
}

/** One real input drawn as six slots, so that pasting, autofill, composing and screen readers all simply work. */
export function CodeInput({ label, kind, value, state, onChange }: Props): ReactElement {
  const ref = useAutoFocus<HTMLInputElement>(true);
  const [selection, setSelection] = useState({ start: 0, end: 0 });

  function trackSelection(): void {
    setSelection({ start: ref.current?.selectionStart ?? 0, end: ref.current?.selectionEnd ?? 0 });
  }

  function read(input: HTMLInputElement, composing: boolean): void {
    const code = readTypedCode(input.value, kind);
    // Writing to the input would break off what the keyboard is composing.
    if (!composing && input.value !== code) {
      const caret = readTypedCode(input.value.slice(0, input.selectionStart ?? 0), kind).length;
      input.value = code;
      input.setSelectionRange(caret, caret);
    }
    trackSelection();
    if (code !== value) onChange(code);
  }

  useLayoutEffect(() => {
    const input = ref.current;
    if (input && readTypedCode(input.value, kind) !== value) input.value = value;
    // After a wrong code, typing starts afresh.
    if (state === 'error' && value.length === CODE_LENGTH) input?.select();
    trackSelection();
  }, [value, state]);

  const first = Math.min(selection.start, CODE_LENGTH - 1);
  return (
    <Labelled label={label}>
      {(control) => (
        <div className={css.slots} data-state={state} part="code">
          <input
            {...control}
            ref={ref}
            className={css.input}
            name="code"
            autoFocus
            autoComplete={kind === 'digits' ? 'one-time-code' : 'off'}
            autoCapitalize="characters"
            inputMode={kind === 'digits' ? 'numeric' : 'text'}
            spellcheck={false}
            readOnly={state === 'success'}
            aria-invalid={state === 'error'}
            onInput={(event) => read(event.currentTarget, event.isComposing)}
            onCompositionEnd={(event) => read(event.currentTarget, false)}
            onKeyUp={trackSelection}
            onPointerUp={trackSelection}
          />
          {SLOTS.map((index) => (
            <span
              key={index}
              className={css.slot}
              data-selected={index === first || (index > first && index < selection.end)}
              aria-hidden="true"
            >
              {value[index]}
            </span>
          ))}
        </div>
      )}
    </Labelled>
  );
}
