import { LANGUAGES, type Language } from '#contract/constants.ts';

/**
 * The first candidate that names a shipped language, such as `de` or `de-AT`; otherwise English. Anything that is not
 * shaped like a language tag is discarded, which takes care of injected script.
 */
export function pickLanguage(candidates: readonly (string | null | undefined)[]): Language {
  for (const candidate of candidates) {
    const primary = /^([a-z]{2})(?:[-_][a-z0-9]+)*$/i.exec(candidate?.trim() ?? '')?.[1]?.toLowerCase();
    const language = LANGUAGES.find((shipped) => shipped === primary);
    if (language) return language;
  }
  return 'en';
}
