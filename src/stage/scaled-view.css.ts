import { style } from '@vanilla-extract/css';

export const content = style({
  position: 'absolute',
  width: 'max-content',
  padding: '0.25em 0.3em',
  lineHeight: 1.2,
});
