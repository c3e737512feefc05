import type { ZoneKind } from '#domain/zone-kind.ts';

export const kind: ZoneKind<'countdown'> = {
  mapReferences: () => ({}),
  lettering: true,
  fillIn: ({ title, end_text }, fill) => ({ title: fill(title), end_text: fill(end_text) }),
};
