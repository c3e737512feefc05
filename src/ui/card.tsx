import { type ReactElement, type ReactNode, useId } from 'react';
import * as css from './card.css.ts';
import { muted } from './layout.css.ts';

interface Props {
  title: string;
  text?: string;
  action?: ReactNode;
  children: ReactNode;
}

/** One titled part of a page. */
export function Card({ title, text, action, children }: Props): ReactElement {
  const id = useId();
  return (
    <section className={css.card} part="section" aria-labelledby={id}>
      <div className={css.header}>
        <div className={css.about}>
          <h2 id={id} className={css.heading} part="section-title">
            {title}
          </h2>
          {text && <p className={muted}>{text}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
