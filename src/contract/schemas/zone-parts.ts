import { z } from 'zod';
import { TRANSLUCENT_COLOUR } from '#domain/colour.ts';
import { BUILT_IN_FONT_NAMES } from '../built-in-fonts.ts';
import { ALIGNMENTS, FITS, FONT_SIZES, FONTS, IDLE_SECONDS, LARGEST_SHADOW, LINE_HEIGHTS } from '../content.ts';
import { LIMITS } from '../limits.ts';
import { id } from './basics.ts';

// What the schemas of zones are made of, those of plugins too.

const place = z.int().min(0).max(LIMITS.layoutSide);
export const side = z.int().min(1).max(LIMITS.layoutSide);
export const words = z.string().max(LIMITS.zoneTextLength);
/** `#rgb`, `#rrggbb`, or `#rrggbbaa` with its opacity. */
export const translucentColour = z.string().regex(TRANSLUCENT_COLOUR);

export const idleSeconds = z.int().min(IDLE_SECONDS.min).max(IDLE_SECONDS.max);

const interaction = z.object({
  layout_id: id.describe('The layout that opens.'),
  touch: z.boolean().default(true),
  key: z.string().min(1).max(32).nullable().default(null).describe('As `KeyboardEvent.key` names it: `m`, `F1`.'),
  idle_seconds: idleSeconds.default(30).describe('With no input for this long, the scheduled layout returns.'),
});
export type Interaction = z.infer<typeof interaction>;

/** In the layout's pixels. */
export const box = z.object({
  x: place,
  y: place,
  width: side,
  height: side,
  background: translucentColour.nullable().default(null),
  interaction: interaction.nullish(),
  radius: place.optional().describe('Of the corners.'),
  opacity: z.int().min(0).max(100).optional().describe('In percent.'),
  shadow: z.int().min(0).max(LARGEST_SHADOW).optional().describe('How far a shadow spreads below the zone.'),
  rotation: z.int().min(-180).max(180).optional().describe('Degrees clockwise, about the middle.'),
  locked: z.boolean().optional().describe('The editor neither moves nor deletes it.'),
});
export type Box = z.infer<typeof box>;

export const lettering = {
  colour: translucentColour.default('#ffffff'),
  font: z
    .enum([...FONTS, ...BUILT_IN_FONT_NAMES])
    .or(id)
    .default('sans')
    .describe("One of the screen's own, a built-in one, or the id of an uploaded font."),
  size: z.int().min(FONT_SIZES.min).max(FONT_SIZES.max).default(64),
  bold: z.boolean().default(false),
  italic: z.boolean().optional(),
  line_height: z
    .number()
    .min(LINE_HEIGHTS.min)
    .max(LINE_HEIGHTS.max)
    .optional()
    .describe('Times the size. Without it, 1.2.'),
  padding: place.optional().describe('Left and right of the text. Without it, 0.3 times the size.'),
};
export type Lettering = z.infer<z.ZodObject<typeof lettering>>;

export const aligned = { align: z.enum(ALIGNMENTS).default('center'), valign: z.enum(ALIGNMENTS).default('center') };
export type Alignment = z.infer<z.ZodObject<typeof aligned>>;

export const framing = { fit: z.enum(FITS).default('contain'), muted: z.boolean().default(false) };
export type Framing = z.infer<z.ZodObject<typeof framing>>;

/** A plugin's zone has the plugin's name as its `kind`, and shows one of its items. */
export const pluginBox = box.extend({ item_id: id.nullable().default(null) });
