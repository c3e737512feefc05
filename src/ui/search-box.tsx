import { Search } from 'lucide';
import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import * as css from './search-box.css.ts';

interface Props {
  label: string;
  value: string;
  /** How long after the last keystroke to search. Enter searches at once. */
  delay: number;
  className?: string;
  autoFocus?: boolean;
  onSearch(text: string): void;
}

export function SearchBox({ label, value, delay, className, autoFocus, onSearch }: Props): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const latest = useRef({ value, onSearch });
  latest.current = { value, onSearch };
  /** What has been searched for on the way to the present text. A host's slow router may hand each back later. */
  const earlier = useRef(new Set<string>()).current;

  function search(): void {
    clearTimeout(timer.current);
    timer.current = undefined;
    const text = ref.current?.value.trim() ?? '';
    if (text && ref.current?.matches(':focus')) earlier.add(text);
    if (text !== latest.current.value) latest.current.onSearch(text);
  }

  // A value from outside, as after Back, replaces the text, but never in the middle of typing.
  useLayoutEffect(() => {
    if (earlier.has(value)) return;
    earlier.clear();
    if (ref.current && !timer.current && ref.current.value.trim() !== value) ref.current.value = value;
  }, [value]);
  useEffect(() => () => clearTimeout(timer.current), []);

  return (
    <div className={classes(css.box, className)}>
      <Icon of={Search} className={css.icon} />
      <input
        ref={ref}
        type="search"
        autoFocus={autoFocus}
        className={css.input}
        part="input"
        aria-label={label}
        placeholder={label}
        maxLength={LIMITS.textLength}
        onBlur={() => earlier.clear()}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          // Inside a form, it would submit that too.
          event.preventDefault();
          search();
        }}
        onInput={() => {
          clearTimeout(timer.current);
          timer.current = setTimeout(search, delay);
        }}
      />
    </div>
  );
}
