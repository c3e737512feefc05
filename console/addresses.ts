import type { Destination } from '#features/host/host.ts';

export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const entries = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return entries.length > 0 ? `${path}?${new URLSearchParams(entries)}` : path;
}

export function addressOf(destination: Destination): string {
  return destination.name === 'dashboard' ? '/admin' : withQuery('/admin/devices', { filter: destination.filter });
}

export type GuestPage = { name: 'login'; brand: string } | { name: 'setup'; token: string; brand: '' };

/** The guest screen that a path names, if any. */
export function readGuestPath(path: string): GuestPage | undefined {
  const [first = '', second, ...rest] = path.split('/').filter(Boolean);
  if (rest.length > 0 || first === 'admin') return undefined;
  if (first === 'login') return { name: 'login', brand: second ?? '' };
  if (first === 'setup' && second) return { name: 'setup', token: second, brand: '' };
  return second ? undefined : { name: 'login', brand: first };
}

export function loginAddress(brand: string | undefined): string {
  return brand ? `/login/${brand}` : '/login';
}
