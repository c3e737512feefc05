import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes.ts';
import * as css from './spinner.css.ts';

export function Spinner(): ReactElement {
  return <span className={css.spinner} />;
}

interface Props {
  label: string;
  className?: string;
  children?: ReactNode;
}

export function Loading({ label, className, children }: Props): ReactElement {
  return (
    <div className={classes(css.loading, className)} role="status" aria-label={label}>
      <Spinner />
      {children}
    </div>
  );
}
