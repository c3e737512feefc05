import { globalStyle, style } from '@vanilla-extract/css';
import { stack, card as surface } from '#ui/layout.css.ts';
import { fontSize, hairline, space, vars, withText } from '#ui/tokens.css.ts';

export const card = style([
  surface,
  stack,
  {
    width: withText(400),
    maxWidth: '100%',
    marginInline: 'auto',
    padding: `${space(8)} min(${space(8)}, 6vw)`,
    gap: space(5),
  },
]);

/** Once the user is in, the card is a strip that takes a line or two. */
export const strip = style([
  surface,
  { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(2, 4), padding: space(3, 4) },
]);
globalStyle(`${strip} > div`, { flex: '1 1 160px', gap: 0, minWidth: 0 });
globalStyle(`${strip} h1`, { fontSize: fontSize.body, letterSpacing: 0, overflowWrap: 'anywhere' });
globalStyle(`${strip} ::slotted(*)`, { flexBasis: '100%' });
// A host reserves the form's height, often in a `style` attribute, which only this outranks.
globalStyle(':host(:state(signed-in))', { minHeight: '0 !important' });

export const logo = style({ display: 'grid', placeItems: 'center' });
/** Where the focus is put so that it is read out. It is no control, so it has no ring. */
export const landing = style({ ':focus': { outline: 'none' } });

export const address = style({ fontWeight: 600, overflowWrap: 'anywhere' });

export const separator = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(3),
  color: vars.muted,
  fontSize: fontSize.small,
  '::before': { content: '""', flex: 1, borderTop: hairline },
  '::after': { content: '""', flex: 1, borderTop: hairline },
});

export const providers = style({ display: 'flex', flexWrap: 'wrap', gap: space(2) });
globalStyle(`${providers} > *`, { flex: '1 1 40%' });
export const links = style({ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', gap: space(1, 4) });
/** Stays centred where longer texts make it wrap. */
export const centredLinks = style([links, { justifyContent: 'space-around' }]);
