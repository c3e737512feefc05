import type { Language } from '#contract/constants.ts';
import type { Translate } from '#contract/texts.ts';
import { createTranslations } from '#domain/translations.ts';
import deAnalytics from '#locales/de/analytics.json';
import deErrors from '#locales/de/errors.json';
import deForms from '#locales/de/forms.json';
import deHelp from '#locales/de/help.json';
import deMail from '#locales/de/mail.json';
import deNotices from '#locales/de/notices.json';
import deRecords from '#locales/de/records.json';
import deSheets from '#locales/de/sheets.json';
import deUploads from '#locales/de/uploads.json';
import deValidation from '#locales/de/validation.json';
import deWhitelists from '#locales/de/whitelists.json';
import enAnalytics from '#locales/en/analytics.json';
import enErrors from '#locales/en/errors.json';
import enForms from '#locales/en/forms.json';
import enHelp from '#locales/en/help.json';
import enMail from '#locales/en/mail.json';
import enNotices from '#locales/en/notices.json';
import enRecords from '#locales/en/records.json';
import enSheets from '#locales/en/sheets.json';
import enUploads from '#locales/en/uploads.json';
import enValidation from '#locales/en/validation.json';
import enWhitelists from '#locales/en/whitelists.json';
import ruAnalytics from '#locales/ru/analytics.json';
import ruErrors from '#locales/ru/errors.json';
import ruForms from '#locales/ru/forms.json';
import ruHelp from '#locales/ru/help.json';
import ruMail from '#locales/ru/mail.json';
import ruNotices from '#locales/ru/notices.json';
import ruRecords from '#locales/ru/records.json';
import ruSheets from '#locales/ru/sheets.json';
import ruUploads from '#locales/ru/uploads.json';
import ruValidation from '#locales/ru/validation.json';
import ruWhitelists from '#locales/ru/whitelists.json';

const translations = createTranslations();
translations.add('en', {
  analytics: enAnalytics,
  errors: enErrors,
  forms: enForms,
  mail: enMail,
  help: enHelp,
  notices: enNotices,
  records: enRecords,
  sheets: enSheets,
  uploads: enUploads,
  validation: enValidation,
  whitelists: enWhitelists,
});
translations.add('de', {
  analytics: deAnalytics,
  errors: deErrors,
  forms: deForms,
  mail: deMail,
  help: deHelp,
  notices: deNotices,
  records: deRecords,
  sheets: deSheets,
  uploads: deUploads,
  validation: deValidation,
  whitelists: deWhitelists,
});
translations.add('ru', {
  analytics: ruAnalytics,
  errors: ruErrors,
  forms: ruForms,
  mail: ruMail,
  help: ruHelp,
  notices: ruNotices,
  records: ruRecords,
  sheets: ruSheets,
  uploads: ruUploads,
  validation: ruValidation,
  whitelists: ruWhitelists,
});

/** The texts that the server words itself: errors, mail, and the names of records that it creates. */
export function textsIn(language: Language): Translate {
  return translations.in(language);
}
