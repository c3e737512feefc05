import { ChevronRight } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import * as css from './disclosure.css.ts';
import { Icon } from './icon.tsx';

interface Props {
  title: string;
  /** What is inside, in a word or a number. */
  note: ReactNode;
  children: ReactNode;
}

/** A row that unfolds. */
export function Disclosure({ title, note, children }: Props): ReactElement {
  return (
    <details className={css.details}>
      <summary className={css.summary}>
        <Icon of={ChevronRight} className={css.chevron} />
        {title}
        <span className={css.note}>{note}</span>
      </summary>
      <div className={css.content}>{children}</div>
    </details>
  );
}
