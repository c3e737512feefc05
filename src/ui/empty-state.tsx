import type { IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import * as css from './empty-state.css.ts';
import { Icon } from './icon.tsx';

interface Props {
  icon: IconNode;
  title: string;
  /** `h1` where the state is the whole page. */
  titleAs?: 'p' | 'h1';
  /** What to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon, title, titleAs: Title = 'p', children, action }: Props): ReactElement {
  return (
    <div className={css.emptyState} part="empty">
      <Icon of={icon} size={22} className={css.icon} />
      <Title className={css.title}>{title}</Title>
      {children && <p className={css.text}>{children}</p>}
      {action && <div className={css.action}>{action}</div>}
    </div>
  );
}
