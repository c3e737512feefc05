import { style } from '@vanilla-extract/css';
import { title as pageTitle, stack, card as surface } from '#ui/layout.css.ts';
import { fontSize, hairline, space, vars, withText } from '#ui/tokens.css.ts';

export const welcome = style([pageTitle, { overflowWrap: 'anywhere' }]);

export const dashboard = style([stack, { containerType: 'inline-size', containIntrinsicWidth: '960px' }]);

/** Cards share each line among themselves, so any choice of them leaves no hole. */
export const line = style({ display: 'flex', flexWrap: 'wrap', gap: space(4), ':empty': { display: 'none' } });

export const card = style([
  surface,
  { flex: '1 1 260px', display: 'flex', flexDirection: 'column', gap: space(3), minWidth: 0, padding: space(5) },
]);
export const wideCard = style({ flex: '2 1 400px' });
export const cardAction = style({ marginTop: 'auto' });

export const heading = style({ display: 'flex', alignItems: 'center', gap: space(2), fontWeight: 600 });
export const icon = style({ color: vars.muted });

export const figures = style({ display: 'flex', gap: space(1), margin: space(0, -2) });

export const figure = style({
  flex: 1,
  display: 'grid',
  alignContent: 'start',
  minWidth: 0,
  padding: space(1, 2),
  border: 0,
  borderRadius: vars.radius,
  background: 'none',
  color: vars.muted,
  textAlign: 'start',
  selectors: { '&:is(a, button):hover': { background: vars.hover, textDecoration: 'none', cursor: 'pointer' } },
});

export const number = style({
  color: vars.text,
  fontSize: fontSize.figure,
  fontWeight: 600,
  lineHeight: 1.2,
  letterSpacing: '-0.02em',
  fontVariantNumeric: 'tabular-nums',
  '@container': { '(width < 480px)': { fontSize: withText(24) } },
});

export const meter = style({
  height: 6,
  marginTop: 'auto',
  borderRadius: 3,
  background: vars.border,
  overflow: 'hidden',
});
export const meterFill = style({ height: '100%', background: vars.success, transition: 'width 0.3s' });

export const list = style({ display: 'grid', gap: space(1.5), alignContent: 'start', listStyle: 'none' });
export const entry = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minHeight: 24,
  overflowWrap: 'anywhere',
});
export const columns = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(130px, 1fr))',
  gap: space(1.5, 4),
});

export const article = style({
  display: 'grid',
  gap: 2,
  overflowWrap: 'anywhere',
  selectors: { '& + &': { marginTop: space(1.5), paddingTop: space(3), borderTop: hairline } },
});
export const articleTitle = style({ fontWeight: 500 });
export const date = style({ color: vars.muted, fontSize: fontSize.small });
export const unlicensed = style({ color: 'inherit', textDecoration: 'underline' });

export const concerns = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(300px, 100%), 1fr))',
  gap: space(0, 4),
  margin: space(0, -2),
  listStyle: 'none',
});
export const concern = style([
  entry,
  {
    padding: space(2),
    borderRadius: vars.radius,
    color: vars.text,
    selectors: { '&:is(a):hover': { background: vars.hover, textDecoration: 'none', cursor: 'pointer' } },
  },
]);
export const dot = style({ flex: 'none', width: 8, height: 8, margin: 4, borderRadius: 4, background: vars.warning });
export const urgent = style([dot, { background: vars.danger }]);
export const onward = style([icon, { selectors: { 'span > &': { display: 'none' } } }]);
