// @vitest-environment happy-dom
import { signal } from '@preact/signals';
import { act } from 'preact/test-utils';
import { render } from 'react-dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ApiError } from '#client/api-error.ts';
import { ErrorCard } from './error-card.tsx';
import { HostContext } from './host.ts';

async function showCard() {
  const [root, report] = [document.createElement('div'), vi.fn()];
  await act(() =>
    render(
      <HostContext.Provider value={{ language: signal('en'), report }}>
        <ErrorCard error={new ApiError(0)} />
      </HostContext.Provider>,
      root,
    ),
  );
  return () => ({ shown: root.textContent !== '', reports: report.mock.calls.length });
}

test('a failure while the page is being left is shown and reported only if the page stays', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const earlier = await showCard();
  await act(() => void dispatchEvent(new Event('beforeunload')));
  const later = await showCard();
  expect(earlier()).toEqual({ shown: true, reports: 1 });
  expect(later()).toEqual({ shown: false, reports: 0 });

  await act(() => void vi.advanceTimersByTime(10_000));
  expect([earlier(), later()]).toEqual(Array(2).fill({ shown: true, reports: 1 }));
});
