import { isWebAddress } from '#domain/device-fields.ts';
import type { ZoneKind } from '#domain/zone-kind.ts';

export const kind: ZoneKind<'qr'> = {
  mapReferences: () => ({}),
  lettering: false,
  fillIn: ({ text }, fill) => ({ text: fill(text, isWebAddress(text) ? 'address' : 'text') }),
};
