import { expect, test } from 'vitest';
import { LANGUAGES } from '#contract/constants.ts';
import { FIRST_TEXTS } from './first-texts.ts';

test('each built-in text is there in every language, and has no placeholder, as nothing would fill it in', () => {
  for (const [key, texts] of Object.entries(FIRST_TEXTS))
    expect(texts, key).toEqual(LANGUAGES.map(() => expect.stringMatching(/^[^{]+$/)));
});
