import { style, styleVariants } from '@vanilla-extract/css';
import { layer } from '#stage/stage.css.ts';
import { touchButton } from '#stage/touch-button.css.ts';

const rule = '1px solid rgb(128 128 128 / 45%)';
const hatched = 'repeating-linear-gradient(135deg, rgb(128 128 128 / 40%) 0 0.15em, transparent 0.15em 0.4em)';

export const zone = style([layer]);
export const board = style([
  layer,
  {
    boxSizing: 'border-box',
    display: 'flex',
    flexDirection: 'column',
    padding: '0.8em 1.2em',
    lineHeight: 1.25,
    overflowWrap: 'break-word',
    userSelect: 'none',
  },
]);
export const bar = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', marginBottom: '0.4em' });
export const title = style({ flex: '1 1 5em', minWidth: 0, margin: 0, fontSize: '1.5em', fontWeight: 700 });
export const button = style([
  touchButton,
  { minWidth: '3.2em', minHeight: '3em', marginLeft: '0.5em', fontSize: '0.8em' },
]);
export const banner = style({
  margin: '0 0 0.4em',
  padding: '0.5em 0.8em',
  borderRadius: '0.4em',
  background: 'rgb(128 128 128 / 25%)',
  fontSize: '0.8em',
});

export const area = style({ position: 'relative', flex: '1 1 0', minHeight: 0, overflow: 'hidden' });
export const list = style({ position: 'relative', transformOrigin: 'top left' });
export const category = style({
  display: 'flex',
  alignItems: 'center',
  margin: 0,
  overflow: 'hidden',
  fontSize: '0.75em',
  fontWeight: 700,
  letterSpacing: '0.08em',
  textTransform: 'uppercase',
  whiteSpace: 'nowrap',
  opacity: 0.8,
});
export const row = style({ borderTop: rule });
/** On another page, but laid out, so that it can be measured. */
export const waitingRow = style([row, { position: 'absolute', top: 0, width: '100%', visibility: 'hidden' }]);

export const menuRow = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) fit-content(30%)',
  gap: '0.1em 1em',
  padding: '0.35em 0',
});
export const dishName = style({ margin: 0, fontWeight: 600 });
export const description = style({ marginInlineStart: '0.3em', fontSize: '0.7em', fontWeight: 400, opacity: 0.8 });
export const statements = style({ gridColumn: '1 / -1', margin: 0, fontSize: '0.75em' });
const anyStatement = style({ display: 'inline-block', marginRight: '1.2em' });
export const statement = styleVariants({
  contains: [anyStatement, { fontWeight: 600 }],
  may_contain: [anyStatement],
  free: [anyStatement],
  not_entered: [
    anyStatement,
    { padding: '0.1em 0.5em', borderRadius: '0.3em', background: '#ffd666', color: '#14181f', fontWeight: 700 },
  ],
});

export const matrixRow = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 8fr) repeat(14, minmax(0, 1fr))' });
export const matrixName = style([dishName, { padding: '0.4em 0.4em 0.4em 0', fontSize: '0.85em' }]);
export const legend = style({
  display: 'grid',
  alignContent: 'end',
  gap: '0.3em',
  paddingBottom: '0.5em',
  fontSize: '0.7em',
});
export const column = style({
  display: 'flex',
  alignItems: 'flex-end',
  justifyContent: 'center',
  paddingBottom: '0.3em',
  borderLeft: rule,
});
export const turned = style({
  fontSize: '0.7em',
  fontWeight: 600,
  whiteSpace: 'nowrap',
  writingMode: 'vertical-rl',
  transform: 'rotate(180deg)',
});
const anyCell = style({ display: 'grid', placeItems: 'center', borderLeft: rule, fontSize: '0.9em' });
export const cell = styleVariants({
  contains: [anyCell, { background: 'rgb(229 72 77 / 45%)' }],
  may_contain: [anyCell, { background: 'rgb(245 165 36 / 30%)' }],
  free: [anyCell, { fontSize: '0.55em' }],
  not_entered: [anyCell, { background: hatched }],
});

export const chooser = style({ height: '100%', overflowY: 'auto' });
export const question = style({ margin: '0.4em 0 0.8em', fontSize: '1.1em', fontWeight: 600 });
export const choices = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(10em, 1fr))',
  gap: '0.5em',
});
export const choice = style([
  touchButton,
  {
    minHeight: '3.2em',
    textAlign: 'start',
    selectors: { '&[aria-pressed=true]': { borderColor: '#14181f', background: '#ffd666', color: '#14181f' } },
  },
]);

export const footer = style({ display: 'flex', alignItems: 'center', marginTop: '0.3em' });
export const notice = style({ flex: 1, minWidth: 0, margin: 0, fontSize: '0.7em' });
export const pager = style({ display: 'flex', alignItems: 'center' });
/** It keeps its place, or else its coming and going would change how many pages there are. */
export const idlePager = style([pager, { visibility: 'hidden' }]);
export const pageNumber = style({
  width: '4.5em',
  marginLeft: '0.5em',
  fontSize: '0.8em',
  textAlign: 'center',
  whiteSpace: 'nowrap',
});
