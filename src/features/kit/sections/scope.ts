import type { Scope } from '#contract/schemas/section.ts';

export function scopeOf(query: URLSearchParams): Required<Scope> {
  return {
    filter: query.get('filter') ?? '',
    search: query.get('search') ?? '',
    folder: Number(/^\d+$/.exec(query.get('folder') ?? '')),
  };
}
