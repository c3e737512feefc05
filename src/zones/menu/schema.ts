import { z } from 'zod';
import { MENU_ZONE_LIMITS as MOST } from '#contract/limits.ts';
import { colour, id, text } from '#contract/schemas/basics.ts';
import { box, lettering } from '#contract/schemas/zone-parts.ts';
import { ILLUSTRATIONS } from '#contract/shapes.ts';

const prices = z.array(z.string().max(MOST.priceLength)).max(MOST.prices).default([]);

const item = z.object({
  name: text.default(''),
  description: z.string().max(MOST.descriptionLength).default(''),
  prices: prices.describe('As typed, such as `4.50` or `market price`. An empty one leaves its place blank.'),
  media_id: id.nullable().default(null).describe('Its photo.'),
  drawing: z.enum(ILLUSTRATIONS).optional().describe('Shown while it has no photo.'),
  sold_out: z.boolean().default(false),
});
export type MenuItem = z.infer<typeof item>;

const section = z.object({
  name: text.default(''),
  price_headings: prices.describe('One for each place in `prices`, such as `Small` and `Large`.'),
  items: z.array(item).max(MOST.items).default([]),
});
export type MenuSection = z.infer<typeof section>;

const sections = z
  .array(section)
  .max(MOST.sections)
  .superRefine((all, context) => {
    if (all.reduce((count, { items }) => count + items.length, 0) > MOST.items)
      context.addIssue({ code: 'too_big', origin: 'array', maximum: MOST.items, inclusive: true });
  });

const tableColumns = z.object({
  section: text.default(''),
  name: text.default(''),
  description: text.default(''),
  prices: z.array(text).max(MOST.prices).default([]),
  sold_out: text.default(''),
});
export type TableColumns = z.infer<typeof tableColumns>;

const tablePhoto = z.object({ section: text.default(''), name: text.default(''), media_id: id });
export type TablePhoto = z.infer<typeof tablePhoto>;

export const schema = box.extend({
  kind: z.literal('menu'),
  source: z.enum(['typed', 'table']).default('typed').describe('Whether it shows `sections`, or the rows of a table.'),
  sections: sections.default([]),
  table_id: id.nullable().default(null).describe('A table of dynamic data.'),
  table_columns: tableColumns.nullable().default(null).describe('By name. If null, they are told by their headings.'),
  table_photos: z.array(tablePhoto).max(MOST.items).default([]).describe("Photos for the table's items."),
  match_column: text.default('').describe('With `match_value`, shows only some rows of the table.'),
  match_value: text.default(''),
  style: z.enum(['list', 'cards', 'classic']).default('list'),
  columns: z.int().min(0).max(MOST.columns).default(0).describe('With 0, as many as suit the zone.'),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .nullable()
    .default(null)
    .describe('An ISO 4217 code, such as `EUR`.'),
  seconds: z.int().min(2).max(3600).default(10).describe('For each page.'),
  ...lettering,
  size: lettering.size.unwrap().default(44),
  accent: colour.default('#d9822b').describe('Of headings and prices.'),
  heading_font: lettering.font.unwrap().nullable().default(null).describe('As `font`. If null, that one.'),
});
export type MenuZone = z.infer<typeof schema>;
