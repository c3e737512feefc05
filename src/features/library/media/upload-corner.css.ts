import { style } from '@vanilla-extract/css';
import { space } from '#ui/tokens.css.ts';

const corner = style({ bottom: space(4), zIndex: 5 });
export const floating = style([corner, { position: 'absolute', right: space(4), width: 'min(380px, 100% - 32px)' }]);
/** It takes room of its own, so it covers nothing of the host's, and stays in view for as long as its widget does. */
export const trailing = style([corner, { position: 'sticky', width: 'min(380px, 100%)', marginLeft: 'auto' }]);
