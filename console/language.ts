import { readCookie } from '#client/cookie-credentials.ts';
import { DAY, type Language, SECOND } from '#contract/constants.ts';
import { pickLanguage } from '#domain/language.ts';

const QUERY_KEY = 'lng';
const COOKIE = 'i18next';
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
    new URLSearchParams(location.search).get(QUERY_KEY),
    readCookie(COOKIE),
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

/** The query and the cookie outrank the cache, so they must not undo someone's own choice at the next page load. */
export function chooseLanguage(language: Language): void {
  rememberLanguage(language);
  if (readCookie(COOKIE)) {
    // biome-ignore lint/suspicious/noDocumentCookie: a page on plain HTTP has no Cookie Store
    document.cookie = `${COOKIE}=${language}; path=/; samesite=lax; max-age=${(365 * DAY) / SECOND}`;
  }
  const address = new URL(location.href);
  if (!address.searchParams.has(QUERY_KEY)) return;
  address.searchParams.delete(QUERY_KEY);
  history.replaceState(history.state, '', address);
}
