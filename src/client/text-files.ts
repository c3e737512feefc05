import type { Language } from '#contract/constants.ts';
import type { Namespace } from '#contract/texts.ts';

/** In the builds that the server serves, `tooling/text-files.ts` takes this module's place. */
export function importTextFile(language: Language, namespace: Namespace): Promise<{ default: object }> {
  return import(`../../locales/${language}/${namespace}.json`);
}
