import { globalStyle, style } from '@vanilla-extract/css';

const fill = { position: 'absolute', top: 0, left: 0, width: '100%', height: '100%' } as const;

export const frame = style({ ...fill, overflow: 'hidden' });
export const canvas = style({
  position: 'absolute',
  top: '50%',
  left: '50%',
  overflow: 'hidden',
  isolation: 'isolate',
});
// A frame keeps its taps from the guard against early ones.
globalStyle(`${canvas}[aria-disabled] iframe, ${canvas} [aria-disabled] iframe`, { pointerEvents: 'none' });
export const zone = style({ position: 'absolute', overflow: 'hidden' });
export const cover = style({
  position: 'absolute',
  padding: 0,
  border: 0,
  background: 'none',
  cursor: 'pointer',
  WebkitTapHighlightColor: 'transparent',
  ':active': { background: 'rgba(128, 128, 128, 0.25)' },
});
/** Unlike `display: none`, this lets a browser lay out and decode ahead. */
export const waiting = style({ opacity: 0, pointerEvents: 'none' });
// Over the zone's own opacity.
globalStyle(`${zone}${waiting}`, { opacity: '0 !important' });
export const layer = style({ ...fill, border: 0 });
/** With no menu, an SVG cannot be opened by itself, where its script would run. */
export const picture = style({ pointerEvents: 'none' });
export const page = style({ background: '#fff' });

export const words = style({
  ...fill,
  boxSizing: 'border-box',
  display: 'flex',
  flexDirection: 'column',
  padding: '0 0.3em',
  lineHeight: 1.2,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'break-word',
  fontVariantNumeric: 'tabular-nums',
});
/** Each runs, and is aligned, in the direction of its own first letter. */
export const paragraphs = style({ unicodeBidi: 'plaintext' });
export const unbroken = style({ whiteSpace: 'pre' });
/** A text that is there only to be measured. */
export const sample = style({ position: 'absolute' });
export const tape = style({ alignSelf: 'flex-start', whiteSpace: 'pre' });
export const label = style({
  ...fill,
  display: 'grid',
  placeItems: 'center',
  background: '#2a2f39',
  color: '#e9ebef',
  font: '48px system-ui, sans-serif',
  textAlign: 'center',
  wordBreak: 'break-word',
});
