import type { ReactElement } from 'react';
import { hint } from './field.css.ts';
import { tightStack } from './layout.css.ts';
import * as css from './progress.css.ts';

export function ProgressBar({ label, done, total }: { label: string; done: number; total: number }): ReactElement {
  return (
    <label className={tightStack}>
      <progress className={css.bar} value={done} max={total} />
      <span className={hint}>{label}</span>
    </label>
  );
}
