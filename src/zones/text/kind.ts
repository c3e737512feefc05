import type { ZoneKind } from '#domain/zone-kind.ts';

export const kind: ZoneKind<'text'> = {
  mapReferences: () => ({}),
  lettering: true,
  fillIn: ({ text }, fill) => ({ text: fill(text) }),
};
