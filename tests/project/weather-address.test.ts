import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings } from '#server/kernel/platform/settings.ts';

const sources = ['src', 'demo', 'tests'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(tsx?|js)$/.test(file) && !/node_modules|weather-address/.test(file))
    .map((file) => ({
      path: `${folder}/${file.replaceAll('\\', '/')}`,
      text: readFileSync(`${folder}/${file}`, 'utf8'),
    })),
);

test('only `placard serve` knows the real weather service, and every test that starts it turns that off', () => {
  expect(readSettings({}).WEATHER_URL).toBeUndefined();
  expect(sources.filter(({ text }) => text.includes('met.no')).map(({ path }) => path)).toEqual(['src/server/cli.ts']);

  const starting = sources.filter(
    ({ path, text }) => path.startsWith('tests/') && /server\/cli\.js|\('npm', \['start'/.test(text),
  );
  expect(starting.length).toBeGreaterThan(2);
  expect(starting.filter(({ text }) => !text.includes("WEATHER_URL: 'none'")).map(({ path }) => path)).toEqual([]);
});
