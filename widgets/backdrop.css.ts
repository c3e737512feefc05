import { style } from '@vanilla-extract/css';
import { largeRadius, space, vars } from '#ui/tokens.css.ts';

/** For a view with text outside its cards. With a `theme` of its own, that text may not show on the host's page. */
export const backdrop = style({
  selectors: {
    ':host([theme]:not([theme=""])) &': { padding: space(4), borderRadius: largeRadius, background: vars.canvas },
  },
});
