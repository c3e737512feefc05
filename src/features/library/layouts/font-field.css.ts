import { style } from '@vanilla-extract/css';
import { input } from '#ui/field.css.ts';
import { ellipsis, space } from '#ui/tokens.css.ts';

export const opener = style([
  input,
  { display: 'flex', alignItems: 'center', gap: space(1), paddingRight: space(2), cursor: 'pointer' },
]);
export const name = style({ ...ellipsis, flex: 1, textAlign: 'start' });
export const list = style({ selectors: { '&&': { width: 240, maxHeight: 'min(440px, 100dvh - 16px)' } } });
export const sample = style([name, { fontSize: '1.2em' }]);
