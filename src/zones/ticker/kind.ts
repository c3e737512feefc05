import type { ZoneKind } from '#domain/zone-kind.ts';

export const kind: ZoneKind<'ticker'> = {
  mapReferences: () => ({}),
  lettering: true,
  fillIn: ({ text }, fill) => ({ text: fill(text) }),
};
