import { style } from '@vanilla-extract/css';
import { layer } from './stage.css.ts';

export const ground = style([layer, { overflow: 'hidden' }]);
export const area = style({
  position: 'absolute',
  top: '7%',
  left: '6%',
  width: '88%',
  height: '86%',
  display: 'flex',
  alignItems: 'center',
});
export const message = style({
  width: '100%',
  fontFamily: 'system-ui, Roboto, "Helvetica Neue", Arial, sans-serif',
  fontWeight: 700,
  lineHeight: 1.15,
  textAlign: 'center',
  whiteSpace: 'pre-wrap',
});
export const sign = style({ display: 'flex', justifyContent: 'center', marginBottom: '0.2em' });
