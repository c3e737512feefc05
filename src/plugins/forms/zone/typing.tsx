import { type FormEvent, type ReactElement, useRef } from 'react';
import { longestFor } from '../answering.ts';
import type { Question } from '../schema.ts';
import { Keyboard } from './keyboard.tsx';
import type { ControlProps } from './options.tsx';
import * as css from './view.css.ts';

type Box = HTMLInputElement & HTMLTextAreaElement;

const INPUT_MODES: Partial<Record<Question['type'], 'email' | 'tel' | 'decimal'>> = {
  email: 'email',
  phone: 'tel',
  number: 'decimal',
};

/** A field that takes a real keyboard's text and the drawn one's alike. */
export function Typing(props: ControlProps & { keyboard: boolean; language: string }): ReactElement {
  const { question, given, keyboard, language, t, onChange } = props;
  const ref = useRef<Box>(null);
  const maxLength = longestFor(question);

  /** At the caret. An empty text erases. */
  function put(text: string): void {
    const box = ref.current as Box;
    const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
    const erased = text === '' && start === end ? ([...box.value.slice(0, start)].pop()?.length ?? 0) : 0;
    if (box.value.length - (end - start) + text.length > maxLength) return;
    box.setRangeText(text, start - erased, end, 'end');
    // Taking the focus anew scrolls the caret into view.
    box.blur();
    box.focus({ preventScroll: true });
    onChange([box.value]);
  }

  const own = INPUT_MODES[question.type] ?? 'text';
  const field = {
    ref,
    maxLength,
    className: css.input,
    'aria-label': question.label,
    inputMode: keyboard ? 'none' : own,
    // The next visitor must not be offered what this one typed.
    autoComplete: 'off',
    spellcheck: false,
    dir: 'auto',
    value: given[0] ?? '',
    onInput: ({ currentTarget }: FormEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange([currentTarget.value]),
  } as const;
  return (
    <div className={css.typing}>
      {question.type === 'long_text' ? <textarea rows={2} {...field} /> : <input {...field} />}
      {keyboard && <Keyboard type={question.type} language={language} t={t} onKey={put} />}
    </div>
  );
}
