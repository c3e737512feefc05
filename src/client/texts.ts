import { signal } from '@preact/signals';
import { LANGUAGES, type Language } from '#contract/constants.ts';
import type { Namespace, Translate } from '#contract/texts.ts';
import { createTranslations } from '#domain/translations.ts';
import { ApiError } from './api-error.ts';
import { FIRST_TEXTS } from './first-texts.ts';
import { importTextFile } from './text-files.ts';

// Texts are the same for every client, so a page keeps one catalogue.
const translations = createTranslations();
for (const language of LANGUAGES) translations.add(language, FIRST_TEXTS[language]);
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
  const file = await importTextFile(language, namespace);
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

/** Loads these namespaces, and all that the page has used so far: what a change of language needs. */
export async function loadTexts(language: Language, namespaces: Namespace[] = []): Promise<void> {
  await Promise.all([...namespaces, ...namespacesInUse].map((namespace) => loadFile(language, namespace)));
}

/** A text whose file is not here yet is empty. It is fetched, and whatever read the text is drawn again. */
export function textsIn(language: Language): Translate {
  return (key, values) => {
    const namespace = key.split('.')[0] as Namespace;
    const file = `${language}/${namespace}`;
    const here = namespace in FIRST_TEXTS.en || arrived.peek().includes(file) || arrived.value.includes(file);
    if (here) return translations.in(language, replacements.value[language])(key, values);
    loadFile(language, namespace).catch(() => {});
    return '';
  };
}
