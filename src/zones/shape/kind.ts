import type { ZoneKind } from '#domain/zone-kind.ts';

export const kind: ZoneKind<'shape'> = {
  mapReferences: () => ({}),
  lettering: false,
};
