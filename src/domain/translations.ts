import { createInstance } from 'i18next';
import type { Language } from '#contract/constants.ts';
import type { Namespace, Translate } from '#contract/texts.ts';

export interface Translations {
  add(language: Language, files: Partial<Record<Namespace, object>>): void;
  /** `own` texts, by key, come before those of the files. They may use the same placeholders and plural endings. */
  in(language: Language, own?: Record<string, string>): Translate;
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

  const layers = new WeakMap<object, string>();
  let layerCount = 0;

  function layerOf(language: Language, own: Record<string, string>): string {
    if (!layers.has(own)) {
      layers.set(own, `own${layerCount++}`);
      i18next.addResourceBundle(language, layers.get(own) as string, own);
    }
    return layers.get(own) as string;
  }

  return {
    add: (language, files) => void i18next.addResourceBundle(language, 'translation', files, true, true),
    in(lng, own) {
      const ns = own ? [layerOf(lng, own), 'translation'] : 'translation';
      return (key, values) => i18next.t(key, { lng, ns, replace: values, count: values?.count as number | undefined });
    },
  };
}
