import { hydrate, render } from 'react-dom';
import { navigate } from 'wouter/use-browser-location';
import { loadTexts } from '#client/texts.ts';
import { adoptStyles } from '#ui/sheets.ts';
import { readGuestPath } from './addresses.ts';
import { App, FIRST_TEXTS } from './app.tsx';
import { createConsoleHost } from './host.ts';
import { detectLanguage, rememberLanguage } from './language.ts';

const container = document.getElementById('app') as HTMLElement;
const language = detectLanguage();
// The server sends the prerendered sign-in page only to a browser with no sign-in cookie.
const prerendered = container.childElementCount > 0 && document.documentElement.lang === language;
const host = createConsoleHost({
  apiUrl: location.origin,
  brand: readGuestPath(location.pathname)?.brand ?? '',
  assume: prerendered ? { name: 'signed-out' } : undefined,
  language,
  go: navigate,
});

void host.client.session.load();
adoptStyles(document);
rememberLanguage(language);
await loadTexts(language, FIRST_TEXTS);

if (!prerendered) container.replaceChildren();
(prerendered ? hydrate : render)(<App host={host} />, container);
