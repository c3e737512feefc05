import type { ReactElement } from 'react';
import type { Sky } from '#contract/weather.ts';

// Drawn on a grid of 64, in colours that can be seen on light and on dark.
const [SUN, MOON, WATER, ICE] = ['#ffbe2e', '#f2d479', '#3fa2f7', '#8fd0f7'];
const [LIGHT, GREY, DARK] = ['#d9e3ef', '#aab9cc', '#8494ab'];

const CLOUD = 'M18 48a11 11 0 0 1-1.6-21.9 15 15 0 0 1 28.9-2.05A12 12 0 0 1 46 48z';
const CRESCENT = 'M29 11a21 21 0 1 0 24 27A17.5 17.5 0 0 1 29 11z';
const RAYS = 'M32 5v6M32 53v6M5 32h6M53 32h6M13 13l4.2 4.2M46.8 46.8 51 51M13 51l4.2-4.2M46.8 17.2 51 13';
const RAISED = 'translate(0 -6)';

const lines = (d: string, colour: string, width = 3.5): ReactElement => (
  <path d={d} fill="none" stroke={colour} stroke-width={width} stroke-linecap="round" />
);
const cloud = (fill: string, transform?: string): ReactElement => <path d={CLOUD} fill={fill} transform={transform} />;
const flakes = (d: string): ReactElement => lines(d, ICE, 5.5);

function light(night: boolean, transform?: string): ReactElement {
  return (
    <g transform={transform}>
      {night ? <path d={CRESCENT} fill={MOON} /> : <circle cx={32} cy={32} r={14} fill={SUN} />}
      {!night && lines(RAYS, SUN, 4)}
    </g>
  );
}

/** From the back to the front. */
const LAYERS: Record<Sky, (night: boolean) => ReactElement[]> = {
  clear: (night) => [light(night)],
  fair: (night) => [light(night, 'translate(0 1) scale(.9)'), cloud(LIGHT, 'translate(24 25) scale(.64)')],
  partly_cloudy: (night) => [light(night, 'translate(0 3) scale(.7)'), cloud(LIGHT, 'translate(8 11) scale(.9)')],
  cloudy: () => [cloud(GREY, 'translate(19 3) scale(.72)'), cloud(LIGHT, 'translate(-2 7) scale(.95)')],
  fog: () => [cloud(LIGHT, RAISED), lines('M11 49h36M19 57h34', GREY)],
  showers: (night) => [
    light(night, 'scale(.6)'),
    cloud(LIGHT, 'translate(9 3) scale(.86)'),
    lines('M27 50l-2 7M38 50l-2 7M49 50l-2 7', WATER),
  ],
  light_rain: () => [cloud(LIGHT, RAISED), lines('M27 49l-2 6M39 49l-2 6', WATER)],
  rain: () => [cloud(GREY, RAISED), lines('M22 48l-3 9M34 48l-3 9M46 48l-3 9', WATER)],
  heavy_rain: () => [cloud(DARK, RAISED), lines('M19 48l-4 12M29 48l-4 12M39 48l-4 12M49 48l-4 12', WATER)],
  sleet: () => [cloud(GREY, RAISED), lines('M22 48l-3 9M46 48l-3 9', WATER), flakes('M32.5 53h.01')],
  snow: () => [cloud(LIGHT, RAISED), flakes('M20 49h.01M32 49h.01M44 49h.01M26 58h.01M38 58h.01')],
  thunder: () => [
    cloud(DARK, RAISED),
    lines('M19 48l-3 9M49 48l-3 9', WATER),
    <path key="bolt" d="M33 32l-9 16h7l-3 14 13-19h-7l5-11z" fill={SUN} />,
  ],
};

interface Props {
  sky: Sky;
  night?: boolean;
  /** Its height, in letters. */
  size: number;
}

export function SkyIcon({ sky, night = false, size }: Props): ReactElement {
  return (
    <svg width={`${size}em`} height={`${size}em`} viewBox="0 0 64 64" aria-hidden="true">
      {LAYERS[sky](night)}
    </svg>
  );
}
