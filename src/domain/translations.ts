import { createInstance } from 'i18next';
import type { Language } from '#contract/constants.ts';
import type { Namespace, Translate } from '#contract/texts.ts';

export interface Translations {
  add(language: Language, files: Partial<Record<Namespace, object>>): void;
  in(language: Language): Translate;
}

/** i18next as the server, the components and the player all use it. */
export function createTranslations(): Translations {
  const i18next = createInstance();
  void i18next.init({
    resources: {},
    initAsync: false,
    fallbackLng: 'en',
    nsSeparator: false,
    // Values are never escaped here: whatever shows a text, page or mail, treats all of it as text.
    interpolation: { escapeValue: false },
  });

  return {
    add: (language, files) => void i18next.addResourceBundle(language, 'translation', files, true, true),
    in: (lng) => (key, values) => i18next.t(key, { lng, replace: values, count: values?.count as number | undefined }),
  };
}
