import { style, styleVariants } from '@vanilla-extract/css';
import { layer } from '#stage/stage.css.ts';
import { touchButton } from '#stage/touch-button.css.ts';

const oneLine = { margin: 0, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' } as const;

export const sign = style([
  layer,
  {
    boxSizing: 'border-box',
    display: 'grid',
    gridTemplate: 'auto minmax(0, 1fr) / minmax(0, 1fr)',
    gap: '0.8em',
    padding: '1em',
    lineHeight: 1.2,
    fontVariantNumeric: 'tabular-nums',
    userSelect: 'none',
  },
]);
export const header = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto auto',
  alignItems: 'baseline',
  gap: '0.6em',
});
export const name = style({ ...oneLine, fontSize: '1.7em', fontWeight: 700 });
export const date = style({ fontSize: '0.8em', opacity: 0.8 });
export const clock = style({ fontSize: '1.7em' });

export const wide = style({
  display: 'grid',
  gridTemplate: 'minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 1fr)',
  gap: '1em',
});
export const upright = style({
  display: 'grid',
  gridTemplate: 'minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr)',
  gap: '1em',
});

const anyPanel = style({
  display: 'grid',
  gridTemplate: 'minmax(0, 1fr) auto / minmax(0, 1fr)',
  padding: '1em',
  borderRadius: '0.5em',
  color: '#fff',
});
export const panel = styleVariants({ free: '#12703f', busy: '#ad2430', unknown: '#474e5c' }, (background) => [
  anyPanel,
  { background },
]);
export const about = style({ overflow: 'hidden' });
export const state = style({
  display: 'grid',
  gridTemplateColumns: 'auto 1fr',
  alignItems: 'center',
  gap: '0.3em',
  margin: '0 0 0.3em',
  fontSize: '2.2em',
  fontWeight: 700,
});
export const title = style({
  display: '-webkit-box',
  margin: '0 0 0.3em',
  overflow: 'hidden',
  fontSize: '1.5em',
  fontWeight: 600,
  overflowWrap: 'break-word',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
});
export const detail = style({ margin: 0, fontSize: '1.15em' });
export const notice = style({
  margin: 0,
  padding: '0.7em 0.9em',
  borderRadius: '0.4em',
  background: 'rgb(0 0 0 / 40%)',
  fontSize: '0.8em',
});
export const buttons = style({
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(0, 1fr)',
  gap: '0.4em',
  marginTop: '0.4em',
});
export const button = style([
  touchButton,
  { minHeight: '3.6em', border: 0, background: '#fff', color: '#14181f', fontSize: '0.75em' },
]);

export const next = style({ overflow: 'hidden' });
export const heading = style({ margin: '0 0 0.6em', fontSize: '0.9em', fontWeight: 700 });
export const list = style({ margin: 0, padding: 0, listStyle: 'none' });
export const entry = style({
  boxSizing: 'border-box',
  height: '3em',
  paddingTop: '0.4em',
  borderTop: '1px solid rgb(128 128 128 / 45%)',
});
export const when = style({ ...oneLine, fontSize: '0.7em', lineHeight: 1.4, opacity: 0.8 });
export const what = style({ ...oneLine, fontSize: '0.9em', fontWeight: 600 });
