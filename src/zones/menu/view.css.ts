import { globalStyle, style, styleVariants } from '@vanilla-extract/css';

const ACCENT = 'var(--accent)';
/** What each row grows by in a menu that does not fill its zone. */
const SPARE = 'var(--spare)';
const fill = { position: 'absolute', top: 0, left: 0, width: '100%', height: '100%' } as const;
/** A tint of the letters' colour, which suits any background. */
const tint = (opacity: number) => ({ ...fill, content: '""', background: 'currentColor', opacity }) as const;

export const board = style({
  position: 'relative',
  flex: 1,
  margin: '0.7em 0.6em',
  textAlign: 'start',
  whiteSpace: 'normal',
  fontVariantNumeric: 'lining-nums',
});
globalStyle(`${board} div`, { boxSizing: 'border-box' });
export const flush = style({ marginLeft: 0, marginRight: 0 });
export const bold = style({});
export const styles = styleVariants({ list: {}, cards: {}, classic: {} });
const [list, cards, classic] = [`${styles.list} &`, `${styles.cards} &`, `${styles.classic} &`];

export const page = style({
  ...fill,
  display: 'grid',
  alignItems: 'start',
  columnGap: '1.6em',
  selectors: { [cards]: { display: 'grid', columnGap: '1em' } },
});
export const run = style({ selectors: { '& + &': { marginTop: '0.7em' } } });
export const row = style({
  display: 'grid',
  columnGap: '0.45em',
  padding: `calc(0.24em + ${SPARE} / 2) 0`,
  selectors: { [cards]: { padding: '0.22em 0' } },
});

export const heading = style({ paddingBottom: '0.25em' });
/** The section began in the column before. */
export const continued = style({ selectors: { [classic]: { visibility: 'hidden' } } });
export const ruled = style({
  display: 'flex',
  alignItems: 'baseline',
  paddingBottom: '0.2em',
  selectors: {
    [list]: { justifyContent: 'flex-end', borderBottom: `0.06em solid ${ACCENT}` },
    [cards]: { paddingBottom: 0 },
    [classic]: { alignItems: 'center', justifyContent: 'center', textAlign: 'center' },
    [`${classic}::before, ${classic}::after`]: {
      content: '""',
      flex: '1 1 0',
      maxWidth: '2.4em',
      margin: '0 0.5em',
      borderTop: `0.05em solid ${ACCENT}`,
    },
  },
});
/** It shrinks if a word is too long for it. */
export const fitted = style({ minWidth: 0 });
export const title = style({
  flex: 1,
  color: ACCENT,
  fontFamily: 'var(--heading-font)',
  fontSize: '1.4em',
  fontWeight: 700,
  lineHeight: 1.15,
  selectors: { [classic]: { flex: '0 1 auto' }, [`${continued} &`]: { visibility: 'hidden' } },
});

export const item = style({
  position: 'relative',
  display: 'flex',
  selectors: {
    [list]: { alignItems: 'center' },
    [cards]: { flexDirection: 'column', borderRadius: '0.4em', overflow: 'hidden' },
    [`${cards}::before`]: tint(0.08),
    [classic]: { flexDirection: 'column', textAlign: 'center' },
  },
});
export const soldOut = style({});
const faded = `${soldOut} &`;

export const photo = style({
  position: 'relative',
  flex: 'none',
  overflow: 'hidden',
  selectors: {
    [list]: { width: '2.7em', height: '2.7em', marginInlineEnd: '0.6em', borderRadius: '0.3em' },
    [cards]: { height: `calc(var(--photo) + ${SPARE})` },
    [classic]: { width: '3em', height: '3em', margin: '0 auto 0.25em', borderRadius: '50%' },
    [faded]: { opacity: 0.45, filter: 'grayscale(1)' },
  },
});
export const image = style({ ...fill, objectFit: 'cover', pointerEvents: 'none' });
export const initial = style({ display: 'grid', placeItems: 'center', color: ACCENT, '::before': tint(0.16) });
export const drawing = style({ position: 'absolute', top: '7%', left: '7%', width: '86%', height: '86%' });
export const letter = style({
  fontFamily: 'var(--heading-font)',
  fontSize: '1.4em',
  fontWeight: 700,
  selectors: { [cards]: { fontSize: '2.2em' } },
});

export const body = style({
  flex: '1 1 auto',
  minWidth: 0,
  selectors: { [cards]: { display: 'flex', flexDirection: 'column', padding: '0.35em 0.45em 0.4em' } },
});
export const line = style({ display: 'flex', alignItems: 'baseline' });
export const name = style({
  fontWeight: 500,
  selectors: {
    [cards]: { fontSize: '0.8em', fontWeight: 600 },
    [`${bold} &`]: { fontWeight: 700 },
    [faded]: { opacity: 0.6, textDecoration: 'line-through' },
  },
});
export const leader = style({
  flex: '1 0 0',
  marginInlineStart: '0.3em',
  borderBottom: '0.08em dotted',
  opacity: 0.35,
});
export const description = style({
  paddingTop: '0.15em',
  fontSize: '0.62em',
  fontWeight: 400,
  opacity: 0.75,
  selectors: { [cards]: { fontSize: '0.52em' }, [faded]: { opacity: 0.5 } },
});

export const prices = style({
  display: 'flex',
  flex: 'none',
  alignItems: 'baseline',
  selectors: {
    [cards]: { alignItems: 'flex-end', marginTop: 'auto', paddingTop: '0.25em' },
    [classic]: { flexWrap: 'wrap', justifyContent: 'center', paddingTop: '0.15em' },
  },
});
export const cell = style({
  flex: 'none',
  width: 'min-content',
  selectors: {
    [list]: { paddingInlineStart: '0.6em', textAlign: 'end' },
    [`${cards}:not(:last-child)`]: { paddingInlineEnd: '0.5em' },
    [classic]: { display: 'flex', alignItems: 'baseline', width: 'auto', maxWidth: '100%', padding: '0 0.3em' },
    [`${classic}:empty`]: { display: 'none' },
  },
});
export const label = style({
  fontSize: '0.5em',
  fontWeight: 600,
  letterSpacing: '0.06em',
  opacity: 0.75,
  selectors: {
    [list]: { width: 'max-content', maxWidth: '9em', marginInlineStart: 'auto' },
    [cards]: { width: 'max-content', maxWidth: '8em', fontSize: '0.42em' },
    [classic]: { marginInlineEnd: '0.5em' },
  },
});
export const amount = style({
  color: ACCENT,
  fontWeight: 700,
  fontVariantNumeric: 'lining-nums tabular-nums',
  whiteSpace: 'nowrap',
  selectors: { [`${cards}, ${classic}`]: { fontSize: '0.85em' } },
});
export const priceInWords = style({ color: ACCENT, fontSize: '0.62em', fontWeight: 600 });
export const badge = style({
  padding: '0.2em 0.7em',
  border: '0.1em solid',
  borderRadius: '2em',
  fontSize: '0.55em',
  fontWeight: 700,
  whiteSpace: 'nowrap',
  selectors: { [list]: { position: 'relative', top: '-0.2em', marginInlineStart: '0.8em' } },
});

export const marks = style({
  position: 'absolute',
  top: '100%',
  left: 0,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  width: '100%',
  height: '0.7em',
});
const round = { width: '0.26em', height: '0.26em', margin: '0 0.12em', borderRadius: '50%' } as const;
export const dot = style({ ...round, background: 'currentColor', opacity: 0.3 });
export const currentDot = style({ ...round, background: ACCENT });
export const count = style({ direction: 'ltr', fontSize: '0.45em', opacity: 0.75 });
