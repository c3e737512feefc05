import { style, styleVariants } from '@vanilla-extract/css';

const centred = { display: 'grid', alignItems: 'center', justifyItems: 'center' } as const;

export const title = style({ maxWidth: '16em', margin: '0 auto 0.2em', fontSize: '0.8em', textAlign: 'center' });

export const body = styleVariants({
  wide: { ...centred, gridAutoFlow: 'column', gridGap: '0.9em' },
  square: { ...centred, gridGap: '0.45em' },
  tall: { ...centred, gridGap: '0.7em' },
});

const besideIcon = { ...centred, gridAutoFlow: 'column', gridGap: '0.35em', textAlign: 'left' } as const;
export const now = styleVariants({ wide: besideIcon, square: besideIcon, tall: { ...centred, textAlign: 'center' } });
export const degrees = style({ fontSize: '2.2em', fontWeight: 600, lineHeight: 1, letterSpacing: '-0.02em' });
export const unit = style({ fontSize: '0.4em', lineHeight: 1.4, verticalAlign: 'top' });
export const sky = style({ fontSize: '0.55em' });

const columns = { display: 'grid', gridAutoFlow: 'column', gridAutoColumns: '1fr', gridGap: '0.7em' } as const;
export const days = styleVariants({ wide: columns, square: columns, tall: { display: 'grid', gridGap: '0.2em' } });

const column = { ...centred, gridGap: '0.1em', fontSize: '0.55em' } as const;
export const day = styleVariants({
  wide: column,
  square: column,
  tall: { ...centred, gridTemplateColumns: '2.6em 3.2em 1fr', justifyItems: 'start', fontSize: '0.62em' },
});
export const weekday = style({ textTransform: 'capitalize' });
export const range = style({ justifySelf: 'stretch', textAlign: 'center', whiteSpace: 'pre' });
export const high = style({ fontWeight: 600 });
export const low = style({ opacity: 0.72 });

export const credit = style({ marginTop: '1em', fontSize: '0.27em', opacity: 0.72, textAlign: 'center' });
export const sample = style({
  marginTop: '0.6em',
  fontSize: '0.34em',
  letterSpacing: '0.08em',
  textAlign: 'center',
  textTransform: 'uppercase',
});
export const lack = style({
  maxWidth: '16em',
  padding: '0.8em 1em',
  border: '0.06em dashed',
  borderRadius: '0.4em',
  fontSize: '0.55em',
  textAlign: 'center',
});
