import type { Query, SectionDescription } from './description.ts';

/** A console address without `/admin`, taken apart. */
export interface Place {
  /** With one slash at its start, and none at its end. */
  pathname: string;
  query: URLSearchParams;
}

export function placeOf(path: string): Place {
  const [, pathname = '', query] = /^([^?#]*)(\?[^#]*)?/.exec(path) ?? [];
  return { pathname: `/${pathname.split('/').filter(Boolean).join('/')}`, query: new URLSearchParams(query) };
}

export function withQuery(pathname: string, query: Query): string {
  const entries = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return entries.length > 0 ? `${pathname}?${new URLSearchParams(entries)}` : pathname;
}

export function editorPath({ path }: SectionDescription, id: number | string): string {
  return `${path}/edit/${id}`;
}
