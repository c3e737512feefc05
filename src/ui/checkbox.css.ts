import { style } from '@vanilla-extract/css';
import { space } from './tokens.css.ts';

export const label = style({
  display: 'flex',
  gap: space(2.5),
  padding: space(0.5, 0),
  minHeight: 24,
  cursor: 'pointer',
});
export const box = style({ flex: 'none', width: 16, height: 16, margin: 'calc(0.5lh - 8px) 0 0', cursor: 'pointer' });
export const group = style({ display: 'grid', gap: space(1), minWidth: 0, margin: 0, padding: 0, border: 0 });
export const legend = style({ marginBottom: space(1), padding: 0, fontWeight: 500 });
