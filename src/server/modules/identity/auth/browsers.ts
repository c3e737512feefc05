import type { Actor } from '#server/kernel/gate/actor.ts';
import { BROWSER_COOKIE, browserCookie } from '#server/kernel/gate/cookies.ts';
import type { Call } from '#server/kernel/gate/route.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { hashToken, randomToken } from '#server/kernel/platform/secrets.ts';
import { endSignIn, endSignIns } from './endings.ts';

// Each tab of a site may hold a widget sign-in of its own. A cookie that opens nothing tells which share a browser.

type SignIn = Actor['signIn'];

/** The caller's browser on the caller's site, as sign-ins store it. */
function browserHash({ caller }: Call, cookie: string): string {
  return hashToken(`${cookie} ${caller.widget?.origin}`);
}

type Browser = { browser_hash: string; brand: string };

/** Gives a widget's browser its cookie. */
export function markBrowser(call: Call): Browser {
  const cookie = call.request.cookies[BROWSER_COOKIE] || randomToken();
  call.reply.setCookie(BROWSER_COOKIE, cookie, browserCookie);
  return { browser_hash: browserHash(call, cookie), brand: call.caller.widget?.brand ?? '' };
}

/** A browser has one user for each brand. */
export function signOutOthers(platform: Platform, browser: Browser, userId: number): Promise<void> {
  return endSignIns(platform, 'user_changed', (eb) => eb.and(browser).and('user_id', '!=', userId));
}

/** Notes the browser of a sign-in that was made elsewhere. */
export async function attachToBrowser(platform: Platform, call: Call, { id, user_id }: SignIn): Promise<void> {
  const browser = markBrowser(call);
  await platform.db.updateTable('sign_ins').set(browser).where('id', '=', id).execute();
  await signOutOthers(platform, browser, user_id);
}

/** Ends those of the sign-ins in the caller's browser that have these values. */
export async function signOutBrowser(
  platform: Platform,
  call: Call,
  only: Partial<Pick<SignIn, 'kind' | 'brand'>> = {},
): Promise<void> {
  const cookie = call.request.cookies[BROWSER_COOKIE];
  if (cookie)
    await endSignIns(platform, 'signed_out', (eb) => eb.and({ browser_hash: browserHash(call, cookie), ...only }));
}

/** Ends a sign-in, and those that the same user has under the same brand in the browser's other tabs. */
export function signOutTabs(platform: Platform, { id, user_id, browser_hash, brand }: SignIn): Promise<void> {
  if (browser_hash === null) return endSignIn(platform, 'signed_out', id);
  return endSignIns(platform, 'signed_out', (eb) => eb.and({ browser_hash, brand, user_id }));
}
