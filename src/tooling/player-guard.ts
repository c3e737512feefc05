import { readFileSync } from 'node:fs';
import { LANGUAGES, type Language, OLDEST_CHROMIUM } from '../contract/constants.ts';

function tooOldIn(language: Language): string {
  const { too_old } = JSON.parse(readFileSync(`locales/${language}/player.json`, 'utf8'));
  const text = too_old.text.replace('{{version}}', OLDEST_CHROMIUM);
  return `<p lang="${language}"><b style="font-size:1.5em">${too_old.title}</b><br>${text}</p>`;
}

/**
 * The page's one inline script, in ES5, for when the player itself cannot start.
 *
 * A browser that is too old loses the element that the player draws in, and says why. CSS's `min()` came with
 * Chromium 79, and the other two rule out Firefox and Safari of the same age.
 *
 * A page from the browser's cache may name a script that is gone from it. It reloads once the server answers.
 */
export function playerGuard(): string {
  const style = 'padding:8%;color:#fff;font:24px/1.5 sans-serif;font-size:3vmin;text-align:center';
  const notice = `<div role="alert" style="${style}">${LANGUAGES.map(tooOldIn).join('')}</div>`;
  return `
    if (!(window.CSS && CSS.supports('width', 'min(1px, 2px)') && window.ResizeObserver && Promise.allSettled))
      document.body.innerHTML = ${JSON.stringify(notice)};
    else document.querySelector('script[src]').onerror = function retry() {
      setTimeout(function () {
        fetch(location.href, { cache: 'no-store' }).then(function (page) {
          if (page.ok) location.reload(); else retry();
        }, retry);
      }, 5000);
    };`.replace(/\n\s*/g, ' ');
}
