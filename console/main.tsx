import { hydrate, render } from 'react-dom';
import { navigate } from 'wouter/use-browser-location';
import { SIGNED_OUT } from '#client/session.ts';
import { followTabs } from '#client/tabs.ts';
import { loadTexts } from '#client/texts.ts';
import { adoptStyles } from '#ui/sheets.ts';
import { App, FIRST_TEXTS } from './app.tsx';
import { readGuestPath } from './guest-paths.ts';
import { createConsoleHost } from './host.ts';
import { detectLanguage, rememberLanguage } from './language.ts';

const container = document.getElementById('app') as HTMLElement;
const language = detectLanguage();
// The server sends the prerendered sign-in page only to a browser with no sign-in cookie and no brand.
const prerendered = container.childElementCount > 0 && document.documentElement.lang === language;
const host = createConsoleHost({
  apiUrl: location.origin,
  brand: readGuestPath(location.pathname)?.brand ?? '',
  assume: prerendered ? SIGNED_OUT : undefined,
  language,
  go: navigate,
});

void host.client.session.load();
adoptStyles(document);
rememberLanguage(language);
addEventListener('popstate', host.departures.onTraversal);
const { session } = host.client;
const catchUp = (): unknown => session.refresh().catch(() => {});
followTabs(new BroadcastChannel('signage-console'), host.client, '', { rejoin: catchUp });
// Another tab may have got part of the way in meanwhile.
addEventListener('focus', () => {
  const state = session.state.value;
  if (state.name === 'guest' || (state.name === 'signed-in' && state.lapse)) catchUp();
});
// Back can restore this page as it was left, in the middle of leaving.
addEventListener('pageshow', () => {
  host.navigationLoading.value = false;
});
await loadTexts(language, FIRST_TEXTS);

if (!prerendered) container.replaceChildren();
(prerendered ? hydrate : render)(<App host={host} />, container);
// See `contract/early-submit.ts`.
window.onsubmit = null;
container.querySelector<HTMLFormElement>('form[data-submitted]')?.requestSubmit();
