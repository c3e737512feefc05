import type { IconNode } from 'lucide';
import type { ComponentProps, ReactElement } from 'react';
import * as css from './button.css.ts';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import { Spinner } from './spinner.tsx';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof css.variant;
  icon?: IconNode;
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
}

export function Button({
  variant = 'secondary',
  icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      part={`button button-${variant}`}
      className={classes(css.button, css.variant[variant], className)}
      aria-disabled={busy || undefined}
      onClick={busy ? undefined : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { label: string; icon: IconNode }): ReactElement {
  return (
    <Button variant="quiet" aria-label={label} title={label} className={classes(css.iconOnly, className)} {...rest} />
  );
}
