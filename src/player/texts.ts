import { createTranslations } from '#domain/translations.ts';
import de from '#locales/de/player.json';
import en from '#locales/en/player.json';
import ru from '#locales/ru/player.json';

// All languages are built in, because a screen must find its words with the server gone.
export const translations = createTranslations();
translations.add('en', { player: en });
translations.add('de', { player: de });
translations.add('ru', { player: ru });
