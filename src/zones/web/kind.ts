import type { ZoneKind } from '#domain/zone-kind.ts';

export const kind: ZoneKind<'web'> = {
  mapReferences: () => ({}),
  lettering: false,
  fillIn: ({ url }, fill) => ({ url: fill(url, 'address') }),
};
