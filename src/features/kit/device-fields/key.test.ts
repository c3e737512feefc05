import { expect, test } from 'vitest';
import { keyFor } from './key.ts';

test('a key is proposed in small Latin letters', () => {
  const names = ['Price band', ' 2nd Größe! ', 'Цена для гостя', '店'];
  expect(names.map(keyFor)).toEqual(['price_band', 'nd_grosse', 'tsena_dlya_gostya', '']);
});
