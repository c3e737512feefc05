// Written by `npm run zones` from src/zones/list.ts.

import { PLUGIN_EDITORS } from '#plugins/zone-editors.ts';
import { editor as clock } from '../clock/editor.tsx';
import { editor as countdown } from '../countdown/editor.tsx';
import { editor as media } from '../media/editor.tsx';
import { editor as menu } from '../menu/editor.tsx';
import { editor as playlist } from '../playlist/editor.tsx';
import { editor as qr } from '../qr/editor.tsx';
import { editor as shape } from '../shape/editor.tsx';
import { editor as text } from '../text/editor.tsx';
import { editor as ticker } from '../ticker/editor.tsx';
import { editor as weather } from '../weather/editor.tsx';
import { editor as web } from '../web/editor.tsx';

export const EDITORS = {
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
  ...PLUGIN_EDITORS,
};
