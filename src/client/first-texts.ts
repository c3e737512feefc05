import { LANGUAGES, type Language } from '#contract/constants.ts';
import type { TextKey } from '#contract/texts.ts';
import deAuth from '#locales/de/auth.json';
import deCommon from '#locales/de/common.json';
import enAuth from '#locales/en/auth.json';
import enCommon from '#locales/en/common.json';
import ruAuth from '#locales/ru/auth.json';
import ruCommon from '#locales/ru/common.json';

/** None may have a placeholder or a plural. */
const KEYS: TextKey[] = [
  'auth.email',
  'auth.password',
  'auth.login.title',
  'auth.login.submit',
  'auth.login.forgot',
  'auth.login.register',
  'auth.or',
  'auth.providers.google',
  'auth.providers.microsoft',
  'auth.sso',
  'common.loading',
  'common.retry',
  'common.errors.network_issue',
  'common.errors.check_connection',
];

const FILES: Record<Language, object> = {
  en: { auth: enAuth, common: enCommon },
  de: { auth: deAuth, common: deCommon },
  ru: { auth: ruAuth, common: ruCommon },
};

function textAt(language: Language, key: string): unknown {
  return key.split('.').reduce((tree, name) => Reflect.get(tree, name), FILES[language]);
}

/**
 * The texts of the untouched sign-in form and of "the server is down", in the order of `LANGUAGES`. They are built in, so
 * that neither waits for a file. In the builds that the server serves, `tooling/text-files.ts` keeps only this value.
 */
export const FIRST_TEXTS: Partial<Record<TextKey, string[]>> = Object.fromEntries(
  KEYS.map((key) => [key, LANGUAGES.map((language) => textAt(language, key))]),
);
