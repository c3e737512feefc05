import deAuth from '#locales/de/auth.json';
import deCommon from '#locales/de/common.json';
import enAuth from '#locales/en/auth.json';
import enCommon from '#locales/en/common.json';
import ruAuth from '#locales/ru/auth.json';
import ruCommon from '#locales/ru/common.json';

/** The texts of the sign-in form and of "the server is down" are built in, so that neither waits for a file. */
export const FIRST_TEXTS = {
  en: { auth: enAuth, common: enCommon },
  de: { auth: deAuth, common: deCommon },
  ru: { auth: ruAuth, common: ruCommon },
};
