// Written by `npm run zones` from src/zones/list.ts.

import { PLUGIN_KINDS } from '#plugins/zone-kinds.ts';
import { kind as clock } from '../clock/kind.ts';
import { kind as countdown } from '../countdown/kind.ts';
import { kind as media } from '../media/kind.ts';
import { kind as menu } from '../menu/kind.ts';
import { kind as playlist } from '../playlist/kind.ts';
import { kind as qr } from '../qr/kind.ts';
import { kind as shape } from '../shape/kind.ts';
import { kind as text } from '../text/kind.ts';
import { kind as ticker } from '../ticker/kind.ts';
import { kind as weather } from '../weather/kind.ts';
import { kind as web } from '../web/kind.ts';

export const KINDS = {
  clock,
  countdown,
  media,
  menu,
  playlist,
  qr,
  shape,
  text,
  ticker,
  weather,
  web,
  ...PLUGIN_KINDS,
};
