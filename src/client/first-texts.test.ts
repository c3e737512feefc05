import { expect, test } from 'vitest';
import { LANGUAGES } from '#contract/constants.ts';
import { createTranslations } from '#domain/translations.ts';
import { FIRST_TEXTS, firstText } from './first-texts.ts';

const keysOf = (tree: object): any[] =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? key : keysOf(value).map((inner) => `${key}.${inner}`),
  );

test.each(LANGUAGES)('every built-in text in %s is what i18next makes of it', (language) => {
  const translations = createTranslations();
  translations.add(language, FIRST_TEXTS[language]);
  const keys = keysOf(FIRST_TEXTS[language]);
  expect(keys).toContain('auth.login.title');
  expect(keys.map((key) => firstText(language, key))).toEqual(keys.map((key) => translations.in(language)(key)));
  expect(keys.filter((key) => firstText(language, key).includes('{{'))).toEqual([]);
});
