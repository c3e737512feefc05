import { globalStyle, style } from '@vanilla-extract/css';
import { input } from '#ui/field.css.ts';
import { controlHeight, hairline, space, vars } from '#ui/tokens.css.ts';

export const columns = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 340px), 1fr))',
  alignItems: 'start',
  gap: space(4, 6),
});

export const designs = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(2),
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
});
export const design = style({
  flex: '1 1 104px',
  minHeight: controlHeight(40),
  padding: space(1, 2),
  border: 0,
  borderRadius: vars.radius,
  fontWeight: 600,
  cursor: 'pointer',
  selectors: {
    '&[aria-pressed=true]': { boxShadow: `0 0 0 2px ${vars.surface}, 0 0 0 4px ${vars.text}` },
    '&:focus-visible': { outlineOffset: 5 },
  },
});

export const message = style([input, { display: 'block', minHeight: 96, padding: space(2, 3), resize: 'vertical' }]);

export const saved = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'end', gap: space(2) });
globalStyle(`${saved} > :first-child`, { flex: '1 1 180px' });

export const screen = style({
  position: 'relative',
  aspectRatio: '16 / 9',
  margin: 0,
  overflow: 'hidden',
  isolation: 'isolate',
  border: hairline,
  borderRadius: vars.radius,
  background: '#000',
});
export const filling = style({ width: '100%', height: '100%' });
