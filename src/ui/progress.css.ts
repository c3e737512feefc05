import { style } from '@vanilla-extract/css';

export const bar = style({ width: '100%', height: 16 });
