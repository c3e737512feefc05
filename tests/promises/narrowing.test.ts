import { expect, test } from 'vitest';
import { z } from 'zod';
import { narrowings } from './narrowing.ts';

const [text, whole] = [z.string(), z.int()];
const kind = (name: string, more = {}) => z.object({ kind: z.literal(name), ...more });

const CASES: ['takes' | 'gives', z.ZodType, z.ZodType, string][] = [
  ['takes', text.max(9), text.max(10), ''],
  ['takes', text.max(9), text.max(8), 'x: maxLength has fallen'],
  ['takes', text, text.min(1), 'x: minLength has risen'],
  ['takes', text, text.regex(/a/), 'x: has another pattern'],
  ['takes', text.regex(/^a$/), text.regex(/^a$|^b$/), ''],
  ['takes', text.regex(/^a$|^b$/), text.regex(/^a$/), 'x: has another pattern'],
  ['takes', whole, z.number(), ''],
  ['takes', text, z.boolean(), 'x: is no longer string'],
  ['takes', text.nullable(), text, 'x: is no longer null'],
  ['takes', text, z.enum(['a']), 'x: takes only some values'],
  ['takes', z.enum(['a', 'b']), z.enum(['a', 'c']), 'x: has lost b'],
  ['takes', text.default('a'), text.default('b'), 'x: has another default'],
  ['takes', z.object({}), z.object({ a: text.optional() }), ''],
  ['takes', z.object({}), z.object({ a: text }), 'x: now needs a'],
  ['takes', z.object({}), z.strictObject({}), 'x: refuses other fields'],
  ['takes', kind('a'), z.union([kind('b'), kind('a')]), ''],
  ['takes', z.union([kind('a'), kind('b')]), kind('a'), 'x.kind: has lost b'],
  ['gives', z.object({ a: text }), z.object({ a: text, b: text }), ''],
  ['gives', z.array(z.object({ a: text })), z.array(z.object({})), 'x[].a: is gone'],
  ['gives', z.object({ a: text }), z.object({ a: text.optional() }), 'x: may lack a'],
  ['gives', text, text.nullable(), 'x: may be null'],
  ['gives', whole, z.number(), 'x: is no longer integer'],
  ['gives', z.record(text, whole), z.record(text, text), 'x[]: is no longer integer'],
];

test.each(['openapi-3.0', 'draft-2020-12'] as const)('a narrowing is told from a widening, in %s', (target) => {
  const found = CASES.map(([direction, ...schemas]) => {
    const io = direction === 'takes' ? 'input' : 'output';
    const [before, now] = [schemas[0], schemas[1]].map((one) => ({ [direction]: z.toJSONSchema(one, { io, target }) }));
    return narrowings('x', before as any, now as any).join();
  });
  expect(found).toEqual(CASES.map((one) => one[3]));
});
