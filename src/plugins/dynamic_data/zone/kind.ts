import type { ZoneKind } from '#domain/zone-kind.ts';

export const kind: ZoneKind<'dynamic_data'> = {
  mapReferences: (zone, map) => ({ item_id: map('dynamic_data', zone.item_id) }),
  lettering: true,
  // Not the template, in which a value such as `{Price}` would be read as a column.
  fillIn: ({ match_value }, fill) => ({ match_value: fill(match_value) }),
};
