import { render } from 'react-dom';
import { SECOND } from '#contract/constants.ts';
import { browser } from './browser.ts';
import { ScreenLink } from './link.ts';
import { Player } from './player.tsx';

const link = new ScreenLink(browser);
render(<Player link={link} />, document.getElementById('app') as HTMLElement);

let resizing: ReturnType<typeof setTimeout> | undefined;
addEventListener('resize', () => {
  clearTimeout(resizing);
  resizing = setTimeout(() => link.sync(), SECOND);
});
addEventListener('online', () => link.sync());
