import { z } from 'zod';
import { id } from './basics.ts';
import { device } from './device.ts';
import { listQuery } from './section.ts';

const edge = (limit: number, fallback: number) => z.coerce.number().min(-limit).max(limit).default(fallback);

/** The devices in a folder and below it that match, within an area. By default that is the world. */
export const mapQuery = listQuery
  .pick({ filter: true, search: true, folder: true })
  .extend({ west: edge(180, -180), south: edge(90, -90), east: edge(180, 180), north: edge(90, 90) });
export type MapQuery = z.infer<typeof mapQuery>;

const area = z.object({ west: z.number(), south: z.number(), east: z.number(), north: z.number() });
export type Area = z.infer<typeof area>;

export const cluster = area.extend({
  id: id.describe("The lowest of its devices' ids."),
  count: z.int(),
  online: z.int(),
  latitude: z.number(),
  longitude: z.number(),
  label: z.string().nullable().describe("A single device's name, or the address that several share."),
});
export type Cluster = z.infer<typeof cluster>;

export const mapListQuery = mapQuery.extend({
  ...listQuery.pick({ limit: true, offset: true }).shape,
  unplaced: z.stringbool().optional().describe('Those with no position, in place of those in the area.'),
});
export type MapListQuery = z.infer<typeof mapListQuery>;

export const mapList = z.object({
  total: z.int(),
  resources: z.array(
    device.pick({ id: true, name: true, address: true, status: true, paired: true, duplicated: true, screen_on: true }),
  ),
});
export type MapList = z.infer<typeof mapList>;
