import { style } from '@vanilla-extract/css';

export const panel = style({
  position: 'fixed',
  zIndex: 1,
  right: '4vmin',
  bottom: '4vmin',
  maxWidth: '72vmin',
  padding: '3vmin 3.5vmin',
  border: '1px solid #ffffff33',
  borderRadius: '2.5vmin',
  background: '#14181f',
  color: '#fff',
  font: '400 2.6vmin/1.4 system-ui, sans-serif',
  textAlign: 'left',
  cursor: 'default',
});
export const heading = style({ margin: 0, fontSize: '3.4vmin', fontWeight: 600 });
export const text = style({ margin: '1vmin 0 0.5vmin', color: '#d5d9e2' });
export const button = style({
  minHeight: 44,
  margin: '2vmin 2vmin 0 0',
  padding: '2vmin 3.5vmin',
  border: '1px solid #ffffff66',
  borderRadius: '1.5vmin',
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  fontWeight: 600,
  cursor: 'pointer',
});
export const main = style([button, { background: '#fff', color: '#14181f' }]);
