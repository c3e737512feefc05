import { render } from 'react-dom';
import { SECOND } from '#contract/constants.ts';
import { browser } from './browser.ts';
import { readHardware } from './hardware.ts';
import { Player } from './player.tsx';
import { Screen } from './screen.ts';

void readHardware().then((hardware) => {
  const screen = new Screen(browser(hardware));
  const { link, controls } = screen;
  // A new key builds the whole page anew, which is all that a restart can do while a reload is unsafe.
  screen.bootedAt.subscribe((key) =>
    render(<Player key={key} screen={screen} />, document.getElementById('app') as HTMLElement),
  );

  let resizing: ReturnType<typeof setTimeout> | undefined;
  addEventListener('resize', () => {
    clearTimeout(resizing);
    resizing = setTimeout(() => link.sync(), SECOND);
  });
  addEventListener('online', () => link.sync());
  addEventListener('error', ({ message }) => controls.note(`Error: ${message}`));
  addEventListener('unhandledrejection', ({ reason }) => controls.note(`Error: ${reason}`));
});
