import { style, styleVariants } from '@vanilla-extract/css';

const words = { maxWidth: '22em', whiteSpace: 'pre-wrap', overflowWrap: 'break-word' } as const;
export const heading = style({ marginBottom: '0.4em', fontSize: '0.4em' });
export const title = style({ ...words, display: 'inline-block' });
export const ended = style({ ...words, maxWidth: '14em', fontSize: '0.7em' });

const grid = { display: 'inline-grid', gridGap: '0.2em 0.4em', textAlign: 'center', verticalAlign: 'top' } as const;
export const parts = styleVariants({
  row: { ...grid, gridAutoFlow: 'column' },
  pairs: { ...grid, gridTemplateColumns: 'auto auto' },
  column: grid,
});

export const number = style({ lineHeight: 1, whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums lining-nums' });
/** Some fonts have no digits of equal width. */
export const digit = style({ display: 'inline-flex', justifyContent: 'center', width: '1ch' });

export const unit = style({
  display: 'grid',
  fontSize: '0.2em',
  fontWeight: 400,
  letterSpacing: '0.08em',
  textTransform: 'uppercase',
  opacity: 0.8,
});
export const form = style({ gridArea: '1 / 1' });
export const otherForm = style({ gridArea: '1 / 1', visibility: 'hidden' });
