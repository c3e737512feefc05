// Written by `npm run zones` from src/zones/list.ts.

import { PLUGIN_VIEWS } from '#plugins/zone-views.ts';
import { view as clock } from '../clock/view.ts';
import { view as countdown } from '../countdown/view.ts';
import { view as media } from '../media/view.ts';
import { view as menu } from '../menu/view.ts';
import { view as playlist } from '../playlist/view.ts';
import { view as qr } from '../qr/view.ts';
import { view as shape } from '../shape/view.ts';
import { view as text } from '../text/view.ts';
import { view as ticker } from '../ticker/view.ts';
import { view as weather } from '../weather/view.ts';
import { view as web } from '../web/view.ts';

export const VIEWS = {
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
  ...PLUGIN_VIEWS,
};
