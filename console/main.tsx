import { hydrate, render } from 'react-dom';
import { navigate } from 'wouter/use-browser-location';
import { SIGNED_OUT } from '#client/session.ts';
import { loadTexts } from '#client/texts.ts';
import { adoptStyles } from '#ui/sheets.ts';
import { App, FIRST_TEXTS } from './app.tsx';
import { readGuestPath } from './guest-paths.ts';
import { createConsoleHost } from './host.ts';
import { detectLanguage, rememberLanguage } from './language.ts';

const container = document.getElementById('app') as HTMLElement;
const language = detectLanguage();
// The server sends the prerendered sign-in page only to a browser with no sign-in cookie.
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
// Another tab may have signed in meanwhile.
addEventListener('focus', () => {
  const { state, refresh } = host.client.session;
  if (state.value.name === 'guest' || (state.value.name === 'signed-in' && state.value.lapse))
    refresh().catch(() => {});
});
// Back can restore this page as it was left, in the middle of leaving.
addEventListener('pageshow', () => {
  host.navigationLoading.value = false;
});
await loadTexts(language, FIRST_TEXTS);

if (!prerendered) container.replaceChildren();
(prerendered ? hydrate : render)(<App host={host} />, container);
