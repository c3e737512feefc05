import { signal } from '@preact/signals';
import { LANGUAGES, type Language } from '#contract/constants.ts';
import type { Namespace, Translate } from '#contract/texts.ts';
import type { Translations } from '#domain/translations.ts';
import { ApiError } from './api-error.ts';
import { FIRST_TEXTS } from './first-texts.ts';
import { importTextFile } from './text-files.ts';

// Texts are the same for every client, so a page keeps one catalogue.
let translations: Translations | undefined;
const requests = new Map<string, Promise<void>>();
const namespacesInUse = new Set<Namespace>();
const arrived = signal<readonly string[]>([]);

/** A host's own texts, by language and key. */
export type Replacements = Partial<Record<Language, Record<string, string>>>;
const replacements = signal<Replacements>({});

export function replaceTexts(texts: Replacements): void {
  replacements.value = texts;
}

export function replacementFor(language: Language, key: string): string | undefined {
  return replacements.value[language]?.[key];
}

async function fetchFile(language: Language, namespace: Namespace): Promise<void> {
  const [file, { createTranslations }] = await Promise.all([
    importTextFile(language, namespace),
    import('./deferred.ts'),
  ]);
  translations ??= createTranslations();
  translations.add(language, { [namespace]: file.default });
  arrived.value = [...arrived.value, `${language}/${namespace}`];
}

function loadFile(language: Language, namespace: Namespace): Promise<void> {
  const file = `${language}/${namespace}`;
  const request =
    requests.get(file) ??
    fetchFile(language, namespace).catch(() => {
      requests.delete(file);
      throw new ApiError(0);
    });
  namespacesInUse.add(namespace);
  requests.set(file, request);
  return request;
}

/** The texts that anything may show, but for an untouched sign-in form. */
export function loadCommonTexts(language: Language): Promise<unknown> {
  return Promise.all([loadFile(language, 'auth'), loadFile(language, 'common')]);
}

/** Loads these namespaces with the common texts, and all that the page has used so far: what a change of language needs. */
export async function loadTexts(language: Language, namespaces: Namespace[] = []): Promise<void> {
  const files = [...namespaces, ...namespacesInUse].map((namespace) => loadFile(language, namespace));
  if (files.length > 0) await Promise.all([...files, loadCommonTexts(language)]);
}

/** A text whose file is not here yet is empty. It is fetched, and whatever read the text is drawn again. */
export function textsIn(language: Language): Translate {
  return (key, values) => {
    const first = FIRST_TEXTS[key]?.[LANGUAGES.indexOf(language)];
    if (first) return replacementFor(language, key) ?? first;
    const namespace = key.split('.')[0] as Namespace;
    const file = `${language}/${namespace}`;
    const here = arrived.peek().includes(file) || arrived.value.includes(file);
    if (here && translations) return translations.in(language, replacements.value[language])(key, values);
    loadFile(language, namespace).catch(() => {});
    return '';
  };
}
