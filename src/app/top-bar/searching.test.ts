import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSearching } from './searching.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('searches 800 ms after the last keystroke, and never for blanks', () => {
  const searching = createSearching();
  searching.type('le');
  vi.advanceTimersByTime(799);
  searching.type('leeds ');
  vi.advanceTimersByTime(799);
  expect(searching.shown.value).toBe('');
  vi.advanceTimersByTime(1);
  expect(searching.shown.value).toBe('leeds');
  searching.type('  ');
  vi.runAllTimers();
  expect(searching.shown.value).toBe('');
});

test('leaving the field calls off a search that was still to come', () => {
  const searching = createSearching();
  searching.type('leeds');
  searching.hide();
  vi.runAllTimers();
  expect(searching.shown.value).toBe('');
});
