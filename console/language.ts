import { readCookie } from '#client/cookie-credentials.ts';
import type { Language } from '#contract/constants.ts';
import { pickLanguage } from '#domain/language.ts';

const STORAGE_KEY = 'i18nextLng';

/** Storage throws where the browser has it switched off. */
function attempt<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export function detectLanguage(): Language {
  return pickLanguage([
    new URLSearchParams(location.search).get('lng'),
    readCookie('i18next'),
    attempt(() => localStorage.getItem(STORAGE_KEY)),
    attempt(() => sessionStorage.getItem(STORAGE_KEY)),
    ...navigator.languages,
    document.documentElement.lang,
  ]);
}

export function rememberLanguage(language: Language): void {
  document.documentElement.lang = language;
  attempt(() => localStorage.setItem(STORAGE_KEY, language));
}
