import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { z } from 'zod';
import { id } from '#contract/schemas/basics.ts';
import { referencesOfLayout, replaceInZones, withoutMissing } from '#domain/references.ts';
import { SCHEMAS } from '#zones/generated/schemas.ts';
import { zoneLists } from '../../src/tooling/zone-lists.ts';

test.each(Object.entries(zoneLists()))('%s follows the list of kinds; if not, run `npm run zones`', (path, source) => {
  expect(readFileSync(path, 'utf8')).toBe(source);
});

/** Only those parts of a value that hold ids, however deep, each filled by `next`. A number that is named as an id counts too. */
function fillIds({ def }: any, name: string, next: (name: string) => number): any {
  const fill = (inner: z.ZodType) => fillIds(inner, name, next);
  if (def === id.def || (def.type === 'number' && /(^|_)ids?$/.test(name))) return next(name);
  if (def.innerType ?? def.in) return fill(def.innerType ?? def.in);
  if (def.type === 'union') return def.options.reduce((found, option) => found ?? fill(option), undefined);
  if (def.type === 'array') {
    const items = [fill(def.element), fill(def.element)];
    return items[0] && items;
  }
  const shape = def.type === 'record' ? { key: def.valueType } : (def.shape ?? {});
  const fields = Object.entries(shape).map(([key, field]) => [key, fillIds(field, key, next)]);
  return fields.some(([, value]) => value) ? Object.fromEntries(fields.filter(([, value]) => value)) : undefined;
}

describe.each(Object.entries(SCHEMAS))('a zone of the kind %s', (kind, schema) => {
  /** With `names`, the field of each id. */
  function sample(first: number) {
    const names = new Map<number, string>();
    function next(name: string) {
      names.set(first + names.size, name);
      return first + names.size - 1;
    }
    return { zone: { kind, ...fillIds(schema, kind, next) }, names };
  }

  test('declares every id that its schema takes; if not, add it to `mapReferences` in its kind.ts', () => {
    const { zone, names } = sample(1);
    const declared = Object.values(referencesOfLayout({ zones: [zone] })).flat();
    expect([...names.values()]).toContain('layout_id');
    expect([...names].filter(([id]) => !declared.includes(id)).map(([, name]) => name)).toEqual([]);
  });

  test('takes the ids of copies', () => {
    expect(replaceInZones([sample(1).zone], (_, id) => id + 100)).toEqual([sample(101).zone]);
  });

  test('can be saved once all that it referred to is gone', () => {
    const [emptied] = withoutMissing([sample(1).zone], () => false);
    expect(referencesOfLayout({ zones: [emptied] })).toEqual({});
    for (const [name, value] of Object.entries(emptied))
      expect({ [name]: schema.shape[name].parse(value) }).toMatchObject({ [name]: value });
  });
});
