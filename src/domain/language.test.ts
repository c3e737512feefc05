import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '#contract/constants.ts';
import { pickLanguage } from './language.ts';

const shipped = fc.constantFrom(...LANGUAGES);
const script = fc
  .tuple(shipped, fc.constantFrom('', '-'), fc.constantFrom(...'<>"\'(;:/='), fc.string())
  .map((parts) => parts.join(''));
const useless = fc.array(fc.oneof(script, fc.constantFrom(null, undefined, '', 'fr', 'den', 'rue', 'uk-RU', '*')));

test('the first shipped language wins, in any case and with any region, whatever is around it', () => {
  const region = fc.constantFrom('', '-AT', '_ru', '-Latn-419');
  fc.assert(
    fc.property(useless, shipped, region, fc.boolean(), fc.array(shipped), (before, language, region, upper, after) => {
      expect(pickLanguage([...before, (upper ? language.toUpperCase() : language) + region, ...after])).toBe(language);
    }),
  );
});

test('script and other languages are discarded, which leaves English', () => {
  fc.assert(fc.property(useless, (candidates) => pickLanguage(candidates) === 'en'));
});
