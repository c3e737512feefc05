import type { ReactElement, ReactNode } from 'react';
import { muted, tightStack, title as titleClass } from '#ui/layout.css.ts';
import * as css from './guest-card.css.ts';

export function GuestCard({ logo, children }: { logo?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className={css.card} part="card">
      {logo && <div className={css.logo}>{logo}</div>}
      {children}
    </div>
  );
}

export function GuestHeading({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <div className={tightStack}>
      <h1 className={titleClass} part="title">
        {title}
      </h1>
      {children && <p className={muted}>{children}</p>}
    </div>
  );
}
