import { createContext, type ReactElement, type ReactNode, useContext, useEffect, useRef } from 'react';
import type { GuestStep } from '#features/kit/host/guest-steps.ts';
import { useLink } from '#features/kit/host/use-link.ts';
import { button, variant } from '#ui/button.css.ts';
import { classes } from '#ui/classes.ts';
import { muted, tightStack, title as titleClass } from '#ui/layout.css.ts';
import * as css from './guest-card.css.ts';

/** Whether a screen should take the focus. A widget's first screen must not: the page is its host's. */
export const TakesFocus = createContext(false);

interface CardProps {
  logo?: ReactNode;
  signedIn?: boolean;
  children: ReactNode;
}

export function GuestCard({ logo, signedIn, children }: CardProps): ReactElement {
  return (
    <div className={signedIn ? css.strip : css.card} part="card">
      {logo && !signedIn && <div className={css.logo}>{logo}</div>}
      {children}
    </div>
  );
}

export function GuestHeading({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  const ref = useRef<HTMLHeadingElement>(null);
  const takesFocus = useContext(TakesFocus);
  useEffect(() => {
    const field = ref.current?.parentElement?.parentElement?.querySelector<HTMLElement>('input');
    if (takesFocus) (field ?? ref.current)?.focus();
  }, []);

  return (
    <div className={tightStack}>
      <h1 ref={ref} className={classes(titleClass, css.landing)} part="title" tabIndex={-1}>
        {title}
      </h1>
      {children && <p className={muted}>{children}</p>}
    </div>
  );
}

interface StepLinkProps {
  step: GuestStep;
  look?: 'link' | 'primary' | 'secondary';
  children: ReactNode;
}

export function StepLink({ step, look = 'link', children }: StepLinkProps): ReactElement {
  const props = { ...useLink({ name: 'guest', step }), className: classes(button, variant[look]), children };
  return props.href ? <a {...props} draggable={false} /> : <button {...props} type="button" />;
}
