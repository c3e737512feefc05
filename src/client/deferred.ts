// What a sign-in form needs only once somebody uses it. It comes with the first file of texts, if not before.

import 'preact/compat';

export { createTranslations } from '#domain/translations.ts';
