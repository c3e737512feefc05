import { replaceTexts } from '#client/texts.ts';
import { reloadFamilies, setTokenSource } from './families.ts';

/** The widgets that ask for a token. A page with two brands can answer each in its own way. */
export interface Asker {
  apiUrl: string;
  brand: string;
}

export type FetchToken = (asker: Asker) => Promise<string | { token: string } | null | undefined>;

export interface Configuration {
  /**
   * Gets a token from your own server, which mints it with `POST /embed/sessions`. It is asked again when the token
   * ends. Give `null` when nobody is signed in to your site, and set it again when the user changes.
   */
  fetchToken?: FetchToken | null;
  /** Your own texts, by language and key: `{ en: { 'auth.login.title': 'Welcome' } }`. */
  messages?: Partial<Record<'en' | 'de' | 'ru', Record<string, string>>>;
}

/** Applies at once to every widget on the page. What is left out stays as it is. */
export async function configure({ fetchToken, messages }: Configuration): Promise<void> {
  if (messages) replaceTexts(messages);
  if (fetchToken === undefined) return;
  setTokenSource(fetchToken);
  await reloadFamilies();
}

export { signOut } from './families.ts';
