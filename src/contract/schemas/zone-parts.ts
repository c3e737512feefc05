import { z } from 'zod';
import { ALIGNMENTS, FONTS } from '../content.ts';
import { LIMITS } from '../limits.ts';
import { colour, id } from './basics.ts';

// What the schemas of zones are made of, those of plugins too.

const place = z.int().min(0).max(LIMITS.layoutSide);
export const side = z.int().min(1).max(LIMITS.layoutSide);
export const words = z.string().max(LIMITS.zoneTextLength);

/** In the layout's pixels. */
export const box = z.object({
  x: place,
  y: place,
  width: side,
  height: side,
  background: colour.nullable().default(null),
});
export const lettering = {
  colour: colour.default('#ffffff'),
  font: z.enum(FONTS).or(id).default('sans').describe("One of the screen's own, or the id of an uploaded font."),
  size: z.int().min(8).max(1000).default(64),
  bold: z.boolean().default(false),
};
export const aligned = { align: z.enum(ALIGNMENTS).default('center'), valign: z.enum(ALIGNMENTS).default('center') };

/** A plugin's zone has the plugin's name as its `kind`, and shows one of its items. */
export const pluginBox = box.extend({ item_id: id.nullable().default(null) });
