/** A JSON Schema of what a program may send, or of what it may count on getting. */
export type Shape = { takes: any } | { gives: any };
type Direction = 'takes' | 'gives';

const UPPER = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const LOWER = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const valuesOf = (schema) => ('const' in schema ? [schema.const] : schema.enum?.filter((value) => value !== null));
const isNull = (schema) => schema.type === 'null' || valuesOf(schema)?.length === 0;

/** OpenAPI 3.0 and JSON Schema say "one of these" and "or null" in several ways. */
function alternatives({ anyOf, oneOf, nullable, ...schema }: any): any[] {
  const own = (anyOf ?? oneOf)?.flatMap(alternatives) ?? [schema.type].flat().map((type) => ({ ...schema, type }));
  return [...own.map((one) => (isNull(one) ? { type: 'null' } : one)), ...(nullable ? [{ type: 'null' }] : [])];
}

function stricter(before, now): string[] {
  const required = (now.required ?? []).filter((name) => !before.required?.includes(name));
  return [
    ...UPPER.filter((bound) => now[bound] < (before[bound] ?? Infinity)).map((bound) => `${bound} has fallen`),
    ...LOWER.filter((bound) => now[bound] > (before[bound] ?? -Infinity)).map((bound) => `${bound} has risen`),
    ...['pattern', 'format', 'not']
      .filter((rule) => now[rule] && !same(now[rule], before[rule]))
      // One more alternative refuses nothing.
      .filter((rule) => rule !== 'pattern' || !now.pattern.startsWith(`${before.pattern}|`))
      .map((rule) => `has another ${rule}`),
    ...required.map((name) => `now needs ${name}`),
    ...(valuesOf(now) && !valuesOf(before) ? ['takes only some values'] : []),
    ...(now.additionalProperties === false && before.additionalProperties !== false ? ['refuses other fields'] : []),
  ];
}

function vaguer(before, now): string[] {
  const optional = (before.required ?? []).filter((name) => now.properties?.[name] && !now.required?.includes(name));
  return [
    ...optional.map((name) => `may lack ${name}`),
    ...(before.format && before.format !== now.format ? ['has another format'] : []),
  ];
}

function compareOne(before, now, direction: Direction, path: string): string[] {
  const [narrow, wide] = direction === 'takes' ? [before.type, now.type] : [now.type, before.type];
  if (wide && narrow !== wide && !(narrow === 'integer' && wide === 'number'))
    return [`${path}: is no longer ${before.type}`];

  const lost = valuesOf(before)?.filter((value) => valuesOf(now)?.includes(value) === false) ?? [];
  const faults = [
    ...lost.map((value) => `has lost ${value}`),
    ...{ takes: stricter, gives: vaguer }[direction](before, now),
  ];
  const inner = (was, is, name: string) => (is ? compare(was, is, direction, name) : [`${name}: is gone`]);
  return [
    ...faults.map((fault) => `${path}: ${fault}`),
    ...Object.entries(before.properties ?? {}).flatMap(([name, was]) =>
      inner(was, now.properties?.[name], `${path}.${name}`),
    ),
    ...['items', 'additionalProperties', 'propertyNames'].flatMap((key) =>
      before[key] ? inner(before[key], now[key] ?? {}, `${path}[]`) : [],
    ),
  ];
}

function compare(before, now, direction: Direction, path: string): string[] {
  const [earlier, current] = [alternatives(before), alternatives(now)];
  const nearest = (was) =>
    current.map((is) => compareOne(was, is, direction, path)).sort((a, b) => a.length - b.length)[0];
  const newlyNull = direction === 'gives' && current.some(isNull) && earlier.every((was) => was.type && !isNull(was));
  const otherDefault = direction === 'takes' && 'default' in before && !same(before.default, now.default);
  return [
    ...earlier.flatMap(nearest),
    ...(newlyNull ? [`${path}: may be null`] : []),
    ...(otherDefault ? [`${path}: has another default`] : []),
  ];
}

/** Each way in which a program that was written against `before` could fail now. */
export function narrowings(name: string, before: Shape, now: Shape | undefined): string[] {
  const direction = 'takes' in before ? 'takes' : 'gives';
  return now ? [...new Set(compare(before[direction], now[direction], direction, name))] : [`${name}: is gone`];
}
