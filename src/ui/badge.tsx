import type { ReactElement, ReactNode } from 'react';
import * as css from './badge.css.ts';
import { classes } from './classes.ts';

interface Props {
  type?: keyof typeof css.type;
  children: ReactNode;
}

export function Badge({ type = 'default', children }: Props): ReactElement {
  return (
    <span className={classes(css.badge, css.type[type])} part="badge">
      {children}
    </span>
  );
}
