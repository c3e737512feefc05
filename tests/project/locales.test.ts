import { expect, test } from 'vitest';
import { LANGUAGES } from '#contract/constants.ts';
import { textsOf } from '../support/texts.ts';

const PLURAL = /_(one|few|many|other)$/;

const english = textsOf('en');
const placeholders = (text: string) =>
  [...new Set(text.match(/(?<={{)\w+/g))].filter((name) => name !== 'count').sort();

test.each(LANGUAGES)('%s has every key, in each of its plural forms, and no other', (language) => {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const expected = [...english.keys()].flatMap((key) =>
    PLURAL.test(key) ? forms.map((form) => key.replace(PLURAL, `_${form}`)) : key,
  );
  expect([...textsOf(language).keys()].sort()).toEqual([...new Set(expected)].sort());
});

test.each(LANGUAGES)('%s has no empty text, and the same placeholders as English', (language) => {
  for (const [key, text] of textsOf(language)) {
    expect(text.trim(), key).not.toBe('');
    expect(placeholders(text), key).toEqual(placeholders(english.get(key.replace(PLURAL, '_other')) ?? ''));
  }
});

test('no text names the product, which a brand may rename', () => {
  expect(
    LANGUAGES.flatMap((language) => [...textsOf(language).values()]).filter((text) => /placard/i.test(text)),
  ).toEqual([]);
});
