import { signal } from '@preact/signals';
import type { Language } from '#contract/constants.ts';
import type { Namespace, Translate } from '#contract/texts.ts';
import { createTranslations } from '#domain/translations.ts';
import { ApiError } from './api-error.ts';

// Texts are the same for every client, so a page keeps one catalogue.
const translations = createTranslations();
const requests = new Map<string, Promise<void>>();
const namespacesInUse = new Set<Namespace>();
const arrived = signal<readonly string[]>([]);

function loadFile(language: Language, namespace: Namespace): Promise<void> {
  const file = `${language}/${namespace}`;
  const request =
    requests.get(file) ??
    import(`../../locales/${language}/${namespace}.json`).then(
      (module: { default: object }) => {
        translations.add(language, { [namespace]: module.default });
        arrived.value = [...arrived.value, file];
      },
      () => {
        requests.delete(file);
        throw new ApiError(0);
      },
    );
  namespacesInUse.add(namespace);
  requests.set(file, request);
  return request;
}

/** Without `namespaces`, loads all that the page has used: what a change of language needs. */
export async function loadTexts(language: Language, namespaces: Namespace[] = [...namespacesInUse]): Promise<void> {
  await Promise.all(namespaces.map((namespace) => loadFile(language, namespace)));
}

/** A text whose file is not here yet is empty. It is fetched, and whatever read the text is drawn again. */
export function textsIn(language: Language): Translate {
  const translate = translations.in(language);
  return (key, values) => {
    const namespace = key.split('.')[0] as Namespace;
    const file = `${language}/${namespace}`;
    if (arrived.peek().includes(file) || arrived.value.includes(file)) return translate(key, values);
    loadFile(language, namespace).catch(() => {});
    return '';
  };
}
