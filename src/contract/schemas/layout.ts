import { z } from 'zod';
import { PLUGIN_ZONE_SCHEMAS } from '#plugins/schemas.ts';
import { CLOCK_FORMATS, FITS } from '../content.ts';
import { LIMITS } from '../limits.ts';
import { colour, id, webAddress } from './basics.ts';
import { filed, filedFields } from './filed.ts';
import { aligned, box, lettering, side, words } from './zone-parts.ts';

const picture = { fit: z.enum(FITS).default('contain'), muted: z.boolean().default(false) };

/** Each kind has a module of its name in `stage/zones`, or is a plugin's. */
export const zone = z.discriminatedUnion('kind', [
  box.extend({ kind: z.literal('playlist'), playlist_id: id.nullable().default(null), ...picture }),
  box.extend({ kind: z.literal('media'), media_id: id.nullable().default(null), ...picture }),
  box.extend({ kind: z.literal('text'), text: words, ...lettering, ...aligned }),
  box.extend({
    kind: z.literal('clock'),
    format: z.enum(CLOCK_FORMATS).default('time'),
    hour12: z.boolean().default(false),
    ...lettering,
    ...aligned,
  }),
  box.extend({
    kind: z.literal('ticker'),
    text: words,
    speed: z.int().min(10).max(1000).default(120).describe('Pixels a second.'),
    ...lettering,
  }),
  box.extend({ kind: z.literal('qr'), text: z.string().max(LIMITS.qrLength) }),
  box.extend({
    kind: z.literal('web'),
    url: webAddress,
    refresh: z.int().min(0).max(1440).default(0).describe('Minutes between reloads. 0 is never.'),
  }),
  ...PLUGIN_ZONE_SCHEMAS,
]);
export type Zone = z.infer<typeof zone>;

export const canvas = z.object({
  width: side,
  height: side,
  background: colour,
  zones: z.array(zone).max(LIMITS.zonesPerLayout).describe('From the back to the front.'),
});
export type Canvas = z.infer<typeof canvas>;

export const layout = filed.extend(canvas.shape);
export type Layout = z.infer<typeof layout>;

export const layoutChange = filedFields.extend(canvas.shape).partial();
export type LayoutChange = z.infer<typeof layoutChange>;
