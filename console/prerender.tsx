import prerender from 'preact-iso/prerender';
import { Router } from 'wouter';
import { SIGNED_OUT } from '#client/session.ts';
import { loadTexts } from '#client/texts.ts';
import type { Language } from '#contract/constants.ts';
import { allStyles } from '#ui/sheets.ts';
import { App, FIRST_TEXTS } from './app.tsx';
import { createConsoleHost } from './host.ts';

/** Run by the build, so that the sign-in form is on screen before any script is. */
export async function renderSignIn(language: Language): Promise<{ html: string; css: string }> {
  await loadTexts(language, FIRST_TEXTS);
  const host = createConsoleHost({ apiUrl: '', brand: '', assume: SIGNED_OUT, language, go() {} });
  const { html } = await prerender(
    <Router ssrPath="/login">
      <App host={host} />
    </Router>,
  );
  return { html, css: allStyles() };
}
