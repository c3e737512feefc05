import { z } from 'zod';
import { Refusal } from '../platform/refusal.ts';
import { MOST_FAULTS } from './bounded-checks.ts';
import type { Route } from './route.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Visits the paths in a body that reading it left out, until `visit` has had enough. Says whether it has. */
function someDropped(sent: unknown, read: unknown, path: string[], visit: (path: string[]) => boolean): boolean {
  if (typeof sent !== 'object' || sent === null || typeof read !== 'object' || read === null) return false;
  const inside = (value: unknown, key: string | number): boolean =>
    typeof value === 'object' && someDropped(value, Reflect.get(read, key), [...path, String(key)], visit);
  if (Array.isArray(sent)) return sent.length === (read as unknown[]).length && sent.some(inside);
  return Object.entries(sent).some(([key, value]) =>
    Object.hasOwn(read, key) ? inside(value, key) : visit([...path, key]),
  );
}

/** Every field that a schema describes, such as `resource.items.*.name`. */
function pathsIn({ properties = {}, items, anyOf = [], oneOf = [] }: JsonSchema, prefix = ''): string[] {
  const inner = Object.entries(items ? { '*': items } : properties) as [string, JsonSchema][];
  return [
    ...[...anyOf, ...oneOf].flatMap((choice) => pathsIn(choice, prefix)),
    ...inner.flatMap(([key, schema]) => [prefix + key, ...pathsIn(schema, `${prefix}${key}.`)]),
  ];
}

/** What a GET gives for the thing that this route makes or changes. A program may send it all back. */
function readablePaths({ method, path }: Route, routes: Route[]): string[] {
  const sources = [path, method === 'PUT' ? path.slice(0, path.lastIndexOf('/')) : `${path}/:id`];
  return routes
    .flatMap((route) => (route.method === 'GET' && sources.includes(route.path) && route.reply) || [])
    .flatMap((reply) => pathsIn(z.toJSONSchema(reply, { unrepresentable: 'any' })))
    .flatMap((field) => {
      const own = field.replace(/^(resource|resources\.\*)\./, '');
      return own === field && field.startsWith('resource') ? [] : [own, `resource.${own}`];
    });
}

/** Makes the check that refuses a field which a call would otherwise drop without a word. */
export function unknownFieldCheck(route: Route, routes: Route[]): (sent: unknown, read: unknown) => void {
  let known: Set<string> | undefined;
  return (sent, read) => {
    const unknown: string[][] = [];
    someDropped(sent, read, [], (path) => {
      known ??= new Set([...(route.ignores ?? []), ...readablePaths(route, routes)]);
      if (!known.has(path.map((key) => (/^\d+$/.test(key) ? '*' : key)).join('.'))) unknown.push(path);
      return unknown.length === MOST_FAULTS;
    });
    if (unknown.length === 0) return;
    throw new Refusal(400, 'invalid', {
      faults: unknown.map((path) => ({ field: path.join('.'), text: 'validation.unknown_field' })),
    });
  };
}
