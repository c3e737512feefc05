import type { ZoneKind } from '#domain/zone-kind.ts';

export const kind: ZoneKind<'weather'> = {
  mapReferences: () => ({}),
  lettering: true,
  fillIn: ({ title }, fill) => ({ title: fill(title) }),
};
