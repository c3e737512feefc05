import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { LANGUAGES } from '#contract/constants.ts';
import { createTranslations } from './translations.ts';

const filesOf = (language: string) =>
  Object.fromEntries(
    readdirSync(`locales/${language}`).map((name) => [
      name.replace('.json', ''),
      JSON.parse(readFileSync(`locales/${language}/${name}`, 'utf8')),
    ]),
  );

const textsOf = (tree: object, prefix = ''): [string, string][] =>
  Object.entries(tree).flatMap(([name, value]) =>
    typeof value === 'string' ? [[prefix + name, value]] : textsOf(value, `${prefix}${name}.`),
  );

test.each(LANGUAGES)('every text in %s comes out as i18next would give it', (lng) => {
  const files = filesOf(lng);
  const reference = createInstance({ lng, resources: { [lng]: { translation: files } } });
  void reference.init({ initAsync: false, nsSeparator: false, interpolation: { escapeValue: false } });
  const translations = createTranslations();
  translations.add(lng, files);

  const texts = textsOf(files);
  expect(texts.length).toBeGreaterThan(1000);
  const differing = texts.flatMap(([path, text]) => {
    const key: any = path.replace(/_(one|few|many|other)$/, '');
    const placeholders = [...text.matchAll(/\{\{(\w+)(, number)?/g)];
    const given = Object.fromEntries(placeholders.map(([, name, number]) => [name, number ? 12345.5 : '<b>$&</b>']));
    return (key === path ? [undefined] : [0, 1, 2, 5, 21, 1.5, 10_000]).flatMap((count) => {
      const values = count === undefined ? given : { ...given, count };
      const [ours, theirs] = [translations.in(lng)(key, values), reference.t(key, { replace: values, count })];
      return ours === theirs ? [] : { key, ours, theirs };
    });
  });
  expect(differing).toEqual([]);
});

function devices(language: 'de' | 'ru', own?: Record<string, string>) {
  const translations = createTranslations();
  translations.add('en', { devices: { title: 'Devices' } });
  translations.add('ru', {
    devices: { count_one: '{{count}} экран', count_many: '{{count}} экранов', is: '{{a}} {{b}}' },
  });
  return translations.in(language, own) as (key: string, values?: object) => string;
}

test("a host's own text comes first, for its plural form or for all", () => {
  const t = devices('ru', { 'devices.count_one': '{{ count }} дисплей', 'devices.count_zero': 'Пусто' });
  expect([0, 1, 5].map((count) => t('devices.count', { count }))).toEqual(['Пусто', '1 дисплей', '5 экранов']);
  expect(devices('ru', { 'devices.count': 'Всего {{count}}' })('devices.count', { count: 5 })).toBe('Всего 5');
  expect(devices('ru', { 'devices.title': '' })('devices.title')).toBe('');
});

test('a missing text is given in English, or else as its key', () => {
  expect(devices('de')('devices.title')).toBe('Devices');
  expect(devices('de')('devices.unknown.text')).toBe('devices.unknown.text');
});

test('a value that looks like a placeholder stays as it is, and so does a placeholder with no value', () => {
  expect(devices('ru')('devices.is', { a: '{{b}}', b: 'x' })).toBe('{{b}} x');
  expect(devices('ru')('devices.is', { a: 'x' })).toBe('x {{b}}');
});
