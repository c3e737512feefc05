import { PLAYER_API_BASE, XSRF_COOKIE, XSRF_HEADER } from '#contract/constants.ts';
import { CONSOLE_COOKIE } from '../gate/cookies.ts';
import { isOwing, type Route } from '../gate/route.ts';

const bearer = (description: string): object => ({ type: 'http', scheme: 'bearer', description });

export const SECURITY_SCHEMES = {
  apiToken: bearer("An API token, from the console's Embed page or `POST /tokens`."),
  widgetToken: bearer('The short-lived token that a widget gets by signing in.'),
  consoleCookie: { type: 'apiKey', in: 'cookie', name: CONSOLE_COOKIE, description: 'Set by `POST /auth/login`.' },
  xsrfToken: { type: 'apiKey', in: 'header', name: XSRF_HEADER, description: `The \`${XSRF_COOKIE}\` cookie's value.` },
  screenSecret: bearer("A screen's secret, or its pairing token until it has one."),
  metricsToken: bearer("The server's `METRICS_TOKEN`."),
};

type Scheme = keyof typeof SECURITY_SCHEMES;

export const needsSignIn = ({ access }: Route): boolean => access !== 'open' && access !== 'guest';

export function takesApiToken(route: Route): boolean {
  const { access, inPerson } = route;
  return needsSignIn(route) && !inPerson && (!isOwing(access) || access.owing.includes(undefined));
}

/** The gate lets anyone reach an open route, but the handlers of these check a secret of their own. */
function ownSecrets({ path }: Route): Scheme[][] {
  if (path === `${PLAYER_API_BASE}/pairings`) return [[], ['screenSecret']];
  if (path === `${PLAYER_API_BASE}/time`) return [];
  if (path.startsWith(PLAYER_API_BASE)) return [['screenSecret']];
  return path === '/healthz/metrics' ? [['metricsToken']] : [];
}

function waysIn(route: Route): Scheme[][] {
  if (route.access === 'open') return ownSecrets(route);
  const people: Scheme[][] = [
    ['widgetToken'],
    route.method === 'GET' ? ['consoleCookie'] : ['consoleCookie', 'xsrfToken'],
  ];
  if (route.access === 'guest') return [[], ...people];
  return takesApiToken(route) ? [['apiToken'], ...people] : people;
}

/** Any one entry will do, and it needs all of its schemes. */
export function securityOf(route: Route): Partial<Record<Scheme, []>>[] {
  return waysIn(route).map((schemes) => Object.fromEntries(schemes.map((scheme) => [scheme, []])));
}

export function describeAccess({ access }: Route): string {
  if (isOwing(access)) return `Access: a sign-in that owes ${access.owing.filter(Boolean).join(' or ')}`;
  return `Access: ${[access].flat().join(' or ')}`;
}
