import type { Language } from '#contract/constants.ts';
import type { TextKey } from '#contract/texts.ts';
import deAuth from '#locales/de/auth.json';
import deCommon from '#locales/de/common.json';
import enAuth from '#locales/en/auth.json';
import enCommon from '#locales/en/common.json';
import ruAuth from '#locales/ru/auth.json';
import ruCommon from '#locales/ru/common.json';

/**
 * The texts of the sign-in form and of "the server is down", built in. They hold no placeholder, so they are already
 * what i18next would make of them (a test checks that), and the form need not wait for its 15 KB.
 */
export const FIRST_TEXTS = {
  en: { auth: enAuth, common: enCommon },
  de: { auth: deAuth, common: deCommon },
  ru: { auth: ruAuth, common: ruCommon },
};

export function firstText(language: Language, key: TextKey): string | undefined {
  type Tree = Record<string, unknown> | undefined;
  return key.split('.').reduce<unknown>((tree, part) => (tree as Tree)?.[part], FIRST_TEXTS[language]) as
    | string
    | undefined;
}
