import type { ReactElement, ReactNode } from 'react';
import type { Branding } from '#contract/schemas/brand.ts';
import { classes } from './classes.ts';
import * as css from './theme.css.ts';

const SCHEMES: Record<string, string> = { light: 'light', dark: 'dark', auto: 'light dark' };

interface Props {
  branding: Branding | null | undefined;
  /** `light`, `dark` or `auto`. Without one, the page's own `color-scheme` applies. */
  theme?: string;
  lang: string;
  className?: string;
  children: ReactNode;
}

/** Gives the tokens their values for everything inside. */
export function Theme({ branding, theme = '', lang, className, children }: Props): ReactElement {
  const style = {
    colorScheme: SCHEMES[theme],
    '--brand-primary': branding?.primary_colour,
    '--brand-secondary': branding?.secondary_colour,
    '--brand-tertiary': branding?.tertiary_colour,
  };
  return (
    <div className={classes(css.root, className)} style={style} lang={lang}>
      {children}
    </div>
  );
}
