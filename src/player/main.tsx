import { signal } from '@preact/signals';
import { render } from 'react-dom';
import { SECOND } from '#contract/constants.ts';
import { browser } from './browser.ts';
import { openStore } from './content/indexed-store.ts';
import { readHardware } from './hardware.ts';
import { keepLogo } from './logo.ts';
import { Player } from './player.tsx';
import { Screen } from './screen.ts';
import { keepSoftware } from './software.ts';

void Promise.all([readHardware(), openStore()]).then(([hardware, store]) => {
  const screen = new Screen(browser(hardware, store));
  const { link, controls } = screen;
  const logo = keepLogo(screen, store);
  const viewport = signal({ width: innerWidth, height: innerHeight });
  // A new key builds the whole page anew, which is all that a restart can do while a reload is unsafe.
  screen.bootedAt.subscribe((key) =>
    render(<Player key={key} {...{ screen, logo, viewport }} />, document.getElementById('app') as HTMLElement),
  );
  link.reachable.subscribe((reachable) => {
    if (reachable) keepSoftware().catch((error: unknown) => controls.note(`No offline copy of the player: ${error}`));
  });

  let resizing: ReturnType<typeof setTimeout> | undefined;
  addEventListener('resize', () => {
    viewport.value = { width: innerWidth, height: innerHeight };
    clearTimeout(resizing);
    resizing = setTimeout(() => link.sync(), SECOND);
  });
  addEventListener('online', () => link.sync());
  addEventListener('error', ({ message }) => controls.note(`Error: ${message}`));
  addEventListener('unhandledrejection', ({ reason }) => controls.note(`Error: ${reason}`));
});
