import { style } from '@vanilla-extract/css';
import { card, row } from '#ui/layout.css.ts';
import { ellipsis, fontSize, hairline, monospace, space, vars } from '#ui/tokens.css.ts';

export const table = style([
  card,
  {
    display: 'flex',
    flexDirection: 'column',
    maxHeight: 'var(--signage-table-height, 640px)',
    overflow: 'hidden',
    containerType: 'inline-size',
    // The width to take where the host gives none.
    containIntrinsicWidth: '960px',
  },
]);

export const toolbar = style([row, { padding: space(3, 4), gap: space(2, 3), borderBottom: hairline }]);
export const search = style({
  flex: '1 1 180px',
  maxWidth: 320,
  '@container': { '(width < 480px)': { flexBasis: '100%', maxWidth: 'none' } },
});
export const count = style({ flex: 1, color: vars.muted, whiteSpace: 'nowrap' });

export const chip = style({
  display: 'flex',
  alignItems: 'center',
  minWidth: 0,
  paddingLeft: space(3),
  borderRadius: vars.radius,
  background: vars.accentSoft,
});
export const chipText = style({ ...ellipsis, fontFamily: monospace, fontSize: fontSize.small });

export const notice = style({ padding: space(3, 4) });
