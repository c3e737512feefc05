import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { createInstance } from 'i18next';
import { LANGUAGES, type Language } from '#contract/constants.ts';
import type { Translate } from '#contract/texts.ts';

/** Every file is read, so that any key that the type checker lets through has its text. */
function filesOf(language: Language): Record<string, object> {
  const folder = dirname(createRequire(import.meta.url).resolve(`#locales/${language}/errors.json`));
  return Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => [basename(name, '.json'), JSON.parse(readFileSync(join(folder, name), 'utf8'))]),
  );
}

const i18next = createInstance();
void i18next.init({
  resources: Object.fromEntries(LANGUAGES.map((language) => [language, { translation: filesOf(language) }])),
  initAsync: false,
  fallbackLng: 'en',
  nsSeparator: false,
  // Whatever shows a text, page or mail, treats all of it as text.
  interpolation: { escapeValue: false },
});

/** For what the server words itself: errors, mail, and the names of records that it creates. */
export function textsIn(lng: Language): Translate {
  return (key, values) => i18next.t(key, { lng, replace: values, count: values?.count as number | undefined });
}
