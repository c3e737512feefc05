import { addWords, CENTRED, LETTERING } from '../elements.ts';
import type { ZoneKind } from '../setting.ts';

export const text: ZoneKind<'text'> = {
  blank: { text: '', ...LETTERING, ...CENTRED },
  mount(box, zone) {
    addWords(box, zone).textContent = zone.text;
    return {};
  },
};
