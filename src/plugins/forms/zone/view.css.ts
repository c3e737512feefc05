import { style } from '@vanilla-extract/css';
import { layer } from '#stage/stage.css.ts';

// Greys that are partly clear suit any background. Sizes are in letters, so all of it scales with the zone's.

const WASH = 'rgba(128, 128, 128, 0.16)';
const LINE = '0.06em solid rgba(128, 128, 128, 0.55)';
const FILLED = { borderColor: 'var(--accent)', background: 'var(--accent)', color: 'var(--on-accent)' };

export const zone = style([
  layer,
  { display: 'grid', lineHeight: 1.25, textAlign: 'start', overflowWrap: 'break-word', cursor: 'auto' },
]);
export const form = style({
  display: 'grid',
  gridTemplate: 'auto minmax(0, 1fr) auto / 100%',
  gap: '0.6em',
  minHeight: 0,
  padding: '0.9em',
  outline: 0,
});
export const title = style({ margin: 0, fontSize: '1.5em', fontWeight: 700 });
export const intro = style({ margin: '0.3em 0 0', fontSize: '0.85em', whiteSpace: 'pre-line', opacity: 0.85 });
export const question = style({ display: 'flex', flexDirection: 'column', justifyContent: 'center', minHeight: 0 });
export const label = style({ margin: '0 0 0.5em', fontSize: '1.15em', fontWeight: 600 });
export const aside = style({ margin: '0.8em 0 0', fontSize: '0.7em', fontWeight: 400, opacity: 0.8 });

const control = style({
  boxSizing: 'border-box',
  border: LINE,
  borderRadius: '0.4em',
  background: WASH,
  color: 'inherit',
  font: 'inherit',
});
const pressable = style([
  control,
  {
    cursor: 'pointer',
    userSelect: 'none',
    touchAction: 'manipulation',
    selectors: { '&[aria-pressed=true], &:active': FILLED },
  },
]);
export const button = style([pressable, { minWidth: '5.5em', minHeight: '2.3em', padding: '0 1em', fontWeight: 600 }]);
export const main = style([button, FILLED]);

export const scrolling = style({ minHeight: 0, overflowY: 'auto' });
export const group = style({ minWidth: 0, margin: 0, padding: 0, border: 0 });
export const options = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(9.5em, 1fr))',
  gap: '0.4em',
});
export const option = style([pressable, { minHeight: '2.8em', padding: '0.3em 0.7em' }]);
export const scale = style({ display: 'grid', gridTemplateColumns: 'repeat(5, 1fr)', gap: '0.4em' });
export const rating = style([pressable, { height: '2.2em', padding: 0, fontSize: '1.8em', fontWeight: 600 }]);

export const typing = style({ display: 'flex', flexDirection: 'column', minHeight: 0 });
export const input = style([
  control,
  {
    flex: 'none',
    width: '100%',
    padding: '0.45em 0.6em',
    background: 'none',
    resize: 'none',
    outline: 0,
    ':focus': { borderColor: 'var(--accent)', boxShadow: '0 0 0 0.06em var(--accent)' },
  },
]);
export const keyboard = style({
  display: 'grid',
  gridAutoRows: 'minmax(0, 1fr)',
  flex: '0 1 8.6em',
  minHeight: 0,
  margin: '0.4em -0.1em 0',
});
export const numberPad = style([keyboard, { width: '12em', alignSelf: 'center' }]);
export const keys = style({ display: 'flex' });
export const key = style([pressable, { flex: '1 1 0', minWidth: 0, margin: '0.1em', padding: 0, border: 0 }]);

export const foot = style({ display: 'flex', alignItems: 'center' });
export const place = style({ flex: 1, margin: '0 0.8em', fontSize: '0.75em', textAlign: 'end' });
export const fault = style([
  place,
  { padding: '0.5em 0.8em', borderRadius: '0.5em', background: '#b42318', color: '#fff', textAlign: 'center' },
]);

const centred = style({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  minHeight: 0,
  margin: 0,
  padding: '0.9em',
  textAlign: 'center',
});
export const thanks = style([centred, { fontSize: '1.3em', fontWeight: 600, whiteSpace: 'pre-line' }]);
export const tick = style({
  width: '3em',
  marginBottom: '0.7em',
  borderRadius: '50%',
  background: 'var(--accent)',
  fill: 'none',
  stroke: 'var(--on-accent)',
  strokeWidth: 2,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
});
export const invitation = style([centred, { fontSize: '0.85em' }]);
export const code = style({ width: '100%', minHeight: 0, marginBottom: '0.6em' });
