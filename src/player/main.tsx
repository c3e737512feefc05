import { signal } from '@preact/signals';
import { render } from 'react-dom';
import { SECOND } from '#contract/constants.ts';
import { browser } from './browser.ts';
import { Elsewhere } from './cards.tsx';
import { keepReadingClock } from './clock-readings.ts';
import { openStore } from './content/indexed-store.ts';
import { readHardware } from './hardware.ts';
import { keepLogo } from './logo.ts';
import type { Machine } from './machine.ts';
import { askForPersistence } from './persistence.ts';
import { Player } from './player.tsx';
import { Screen } from './screen.ts';
import { isOutdated, storeSoftware } from './software.ts';
import { playInOneTab } from './tabs.ts';

const app = document.getElementById('app') as HTMLElement;

function play(machine: Machine): () => void {
  const screen = new Screen(machine);
  const { link, controls } = screen;
  const logo = keepLogo(screen, machine.store);
  const stopReadingClock = keepReadingClock(screen);
  const viewport = signal({ width: innerWidth, height: innerHeight });
  // A new key builds the whole page anew, which is all that a restart can do while a reload is unsafe.
  const stopDrawing = screen.bootedAt.subscribe((key) =>
    render(<Player key={key} {...{ screen, logo, viewport }} />, app),
  );
  link.reachable.subscribe((reachable) => {
    if (reachable) storeSoftware().catch((error: unknown) => controls.note(`No offline copy of the player: ${error}`));
  });

  void askForPersistence().then(
    (kept) => kept || controls.note('The browser may clear storage when the disk runs low'),
  );

  let resizing: ReturnType<typeof setTimeout> | undefined;
  const listeners = Object.entries({
    resize() {
      viewport.value = { width: innerWidth, height: innerHeight };
      clearTimeout(resizing);
      resizing = setTimeout(() => link.sync(), SECOND);
    },
    online: () => link.sync(),
    error: ({ message }: ErrorEvent) => controls.note(`Error: ${message}`),
    unhandledrejection: ({ reason }: PromiseRejectionEvent) => controls.note(`Error: ${reason}`),
  }) as [string, EventListener][];
  for (const [type, listener] of listeners) addEventListener(type, listener);

  return () => {
    for (const [type, listener] of listeners) removeEventListener(type, listener);
    stopDrawing();
    stopReadingClock();
    screen.stop();
    render(null, app);
  };
}

async function start(): Promise<void> {
  if (await isOutdated()) return location.reload();
  const [hardware, store] = await Promise.all([readHardware(), openStore()]);
  const machine = browser(hardware, store);
  playInOneTab({
    play: () => play(machine),
    wait(playHere) {
      render(<Elsewhere pairingState={machine.load()} onPlayHere={playHere} />, app);
      return () => render(null, app);
    },
  });
}

// In a browser that is too old, the page has put a notice in its place.
if (app) void start();
