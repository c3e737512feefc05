import { expect, test } from 'vitest';
import { directionOf } from './text-direction.ts';

test.each([
  ['שלום world', 'rtl'],
  ['12:30 – «مرحبا»', 'rtl'],
  ['\u200fBBC חדשות', 'rtl'],
  ['Hello עולם', 'ltr'],
  ['٣ Привет', 'ltr'],
  ['12:30', 'ltr'],
])('%s runs %s', (text, direction) => expect(directionOf(text)).toBe(direction));
