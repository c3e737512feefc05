import type { Language } from '#contract/constants.ts';
import type { Namespace, TextValues, Translate } from '#contract/texts.ts';

type Files = Partial<Record<Namespace, object>>;

export interface Translations {
  add(language: Language, files: Files): void;
  /** `own` texts, by key, come before those of the files. They may use the same placeholders and plural endings. */
  in(language: Language, own?: Record<string, string>): Translate;
}

function textAt(files: Files, key: string): unknown {
  return key.split('.').reduce<unknown>((tree, name) => (tree as Record<string, unknown> | undefined)?.[name], files);
}

/** One language's texts and rules. Making an `Intl` object is slow, so each is made once. */
function catalogueOf(language: Language) {
  const files: Files = {};
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language);

  /** Values are never escaped here: whatever shows a text, page or mail, treats all of it as text. */
  const fill = (text: string, values: TextValues): string =>
    text.replace(/\{\{\s*(\w+)\s*(,\s*number\s*)?\}\}/g, (placeholder, name: string, asNumber?: string) => {
      if (!(name in values)) return placeholder;
      return asNumber ? numbers.format(values[name] as number) : String(values[name] ?? '');
    });

  function translate(key: string, values: TextValues, own?: Record<string, string>): string | undefined {
    const { count } = values;
    const endings = typeof count === 'number' ? [...(count ? [] : ['_zero']), `_${plurals.select(count)}`, ''] : [''];
    const keys = endings.map((ending) => key + ending);
    const texts = [...keys.map((name) => own?.[name]), ...keys.map((name) => textAt(files, name))];
    const text = texts.find((found) => typeof found === 'string');
    return text && fill(text, values);
  }

  return { files, translate };
}

/**
 * Texts for the components and the player, at a fraction of i18next's bytes. The files are in i18next's JSON format, of which they use
 * `{{name}}`, `{{name, number}}` and plural endings. A text that a language lacks is given in English.
 */
export function createTranslations(): Translations {
  const catalogues: Partial<Record<Language, ReturnType<typeof catalogueOf>>> = {};
  const of = (language: Language) => (catalogues[language] ??= catalogueOf(language));

  return {
    add: (language, files) => void Object.assign(of(language).files, files),
    in:
      (language, own) =>
      (key, values = {}) =>
        of(language).translate(key, values, own) ?? of('en').translate(key, values) ?? key,
  };
}
