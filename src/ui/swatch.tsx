import type { ReactElement } from 'react';
import { DEFAULT_PRIMARY_COLOUR } from '#contract/constants.ts';
import { sixDigits } from '#domain/colour.ts';
import * as css from './swatch.css.ts';

interface Props {
  label: string;
  colour: string | undefined;
  onPick(colour: string): void;
  onBlur?(): void;
}

/** Shows a colour, or that there is none, and opens the browser's picker. */
export function Swatch({ label, colour, onPick, onBlur }: Props): ReactElement {
  return (
    <span className={css.swatch} style={{ background: colour }}>
      <input
        type="color"
        className={css.picker}
        aria-label={label}
        value={sixDigits(colour ?? DEFAULT_PRIMARY_COLOUR).slice(0, 7)}
        onInput={(event) => onPick(event.currentTarget.value)}
        onBlur={onBlur}
      />
    </span>
  );
}
