import { CircleAlert, CircleCheck, Info } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import * as css from './alert.css.ts';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import { strong } from './layout.css.ts';

export type Tone = keyof typeof css.tone;

const ICONS = { error: CircleAlert, warning: CircleAlert, success: CircleCheck, info: Info };

interface Props {
  tone: Tone;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Alert({ tone, title, action, children }: Props): ReactElement {
  return (
    <div className={classes(css.alert, css.tone[tone])} role={tone === 'error' ? 'alert' : 'status'} part="alert">
      <Icon of={ICONS[tone]} className={css.icon} />
      <div className={css.body}>
        <div className={css.text}>
          {title && <p className={strong}>{title}</p>}
          {children && <p>{children}</p>}
        </div>
        {action}
      </div>
    </div>
  );
}
