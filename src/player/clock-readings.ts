import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Screen } from './screen.ts';

const READ_EVERY = { unsettled: SECOND / 2, onWall: 5 * SECOND, otherwise: 10 * MINUTE };

/** A sync's time is blurred by the server's work, so a screen also asks for the time alone. Returns how to stop. */
export function keepReadingClock({ link, controls, manifest }: Screen): () => void {
  let readAt = -Infinity;
  let hurried = 0;
  const timer = setInterval(() => {
    if (!manifest.peek() || !link.isOnline()) return;
    if (controls.clock.isSettled()) hurried = 0;
    // Servers whose clocks disagree would never settle it.
    const hurries = !controls.clock.isSettled() && hurried < 20;
    const usual = READ_EVERY[manifest.peek()?.multi_output ? 'onWall' : 'otherwise'];
    if (!hurries && performance.now() - readAt < usual) return;
    hurried++;
    readAt = performance.now();
    link.readClock().catch(() => {});
  }, READ_EVERY.unsettled);
  return () => clearInterval(timer);
}
