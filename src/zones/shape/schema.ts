import { z } from 'zod';
import { THICKEST } from '#contract/content.ts';
import { box, translucentColour } from '#contract/schemas/zone-parts.ts';
import { SHAPES } from '#contract/shapes.ts';

export const schema = box.extend({
  kind: z.literal('shape'),
  shape: z
    .enum(SHAPES)
    .default('rectangle')
    .describe("A `line` runs through the middle, along the zone's longer side. Those from `cup` on are drawings."),
  fill: translucentColour.nullable().default('#ffffff'),
  gradient_to: translucentColour.nullable().default(null).describe('The colour into which `fill` fades.'),
  gradient_angle: z.int().min(0).max(360).default(180).describe('Where it fades to: 90 is right, and 180 down.'),
  border_colour: translucentColour
    .default('#ffffff')
    .describe("Also a drawing's second colour. It has no border and no gradient."),
  border_width: z.int().min(0).max(THICKEST).default(0).describe('Inside the shape. A line has none.'),
  thickness: z.int().min(1).max(THICKEST).default(4).describe('Of a line.'),
});
