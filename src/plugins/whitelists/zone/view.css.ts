import { style } from '@vanilla-extract/css';
import { layer } from '#stage/stage.css.ts';

export const zone = style([layer, { display: 'grid', gridTemplate: 'minmax(0, 1fr) auto / 100%', cursor: 'auto' }]);
export const pages = style({ width: '100%', height: '100%', border: 0, background: '#fff' });
export const notice = style({
  display: 'grid',
  placeItems: 'center',
  margin: 0,
  padding: '1em',
  background: '#f3f4f7',
  color: '#171a21',
  fontSize: '1.2em',
  textAlign: 'center',
  wordBreak: 'break-word',
});
export const bar = style({ display: 'flex', justifyContent: 'center', padding: '0.4em' });
export const home = style({
  display: 'flex',
  alignItems: 'center',
  minHeight: '2.3em',
  padding: '0 1.4em',
  border: '0.06em solid rgba(128, 128, 128, 0.55)',
  borderRadius: '0.4em',
  background: 'rgba(128, 128, 128, 0.16)',
  color: 'inherit',
  font: 'inherit',
  cursor: 'pointer',
  ':active': { background: 'rgba(128, 128, 128, 0.4)' },
});
export const house = style({
  width: '1.1em',
  marginRight: '0.5em',
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 2,
  strokeLinejoin: 'round',
});
