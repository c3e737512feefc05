// Written by `npm run zones` from src/zones/list.ts.

import { PLUGIN_SCHEMAS } from '#plugins/zone-schemas.ts';
import { schema as clock } from '../clock/schema.ts';
import { schema as countdown } from '../countdown/schema.ts';
import { schema as media } from '../media/schema.ts';
import { schema as menu } from '../menu/schema.ts';
import { schema as playlist } from '../playlist/schema.ts';
import { schema as qr } from '../qr/schema.ts';
import { schema as shape } from '../shape/schema.ts';
import { schema as text } from '../text/schema.ts';
import { schema as ticker } from '../ticker/schema.ts';
import { schema as weather } from '../weather/schema.ts';
import { schema as web } from '../web/schema.ts';

export const SCHEMAS = {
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
  ...PLUGIN_SCHEMAS,
};
