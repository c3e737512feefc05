import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { id, text } from './basics.ts';

export type SectionName = 'devices';

/** Which items of a section are meant. */
export const scope = z.object({
  filter: z.string().max(LIMITS.filterLength).optional(),
  search: text.optional(),
});
export type Scope = z.infer<typeof scope>;

export const listQuery = scope.extend({
  sort: text.default('id'),
  direction: z.enum(['asc', 'desc']).default('desc'),
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize.max).default(LIMITS.pageSize.default),
  offset: z.coerce.number().int().min(0).default(0),
});
export type ListQuery = z.infer<typeof listQuery>;

export const targets = z.array(id).min(1);

export interface Resource {
  id: number;
}

export interface Page<Item> {
  resources: Item[];
  total: number;
}
