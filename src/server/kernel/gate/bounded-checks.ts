import { z } from 'zod';

// zod refuses an array that is longer than its `max` before it reads the items. But it collects an issue for each item
// of any other, and tries patterns on a string that it has found too long. Either can take seconds for one body. It has
// no setting against that, so the two kinds of schema are wrapped here.

/** No answer names more. */
export const MOST_FAULTS = 20;

type Internals = z.core.$ZodType['_zod'];
type Payload = z.core.ParsePayload;

const wrapped = new WeakSet<object>();

function limitOf({ def }: Internals): number {
  const limits = (def.checks ?? []).map(({ _zod: { def: check } }) =>
    check.check === 'max_length' ? (check as z.core.$ZodCheckMaxLengthDef).maximum : Infinity,
  );
  return Math.min(...limits);
}

/** Reads a long array a few items at a time, and stops once it has found enough. */
function stopEarly(array: Internals): void {
  const { parse, run } = array;
  const limit = limitOf(array);
  array.parse = (payload, context) => {
    const input: unknown = payload.value;
    if (!Array.isArray(input) || input.length <= MOST_FAULTS || input.length > limit) return parse(payload, context);
    const output: unknown[] = [];
    for (let start = 0; start < input.length; start += MOST_FAULTS) {
      const { value, issues } = parse(
        { value: input.slice(start, start + MOST_FAULTS), issues: [] },
        context,
      ) as Payload;
      output.push(...(value as unknown[]));
      for (const { path: [index, ...inner] = [], ...issue } of issues)
        payload.issues.push({ ...issue, path: [Number(index) + start, ...inner] } as z.core.$ZodRawIssue);
      if (payload.issues.length < MOST_FAULTS) continue;
      // No later check may read the items that are left.
      payload.issues = payload.issues.map((issue) => ({ ...issue, continue: false }));
      return payload;
    }
    payload.value = output;
    return payload;
  };
  if (run === parse) array.run = array.parse;
}

/** Refuses a string that is far too long before any other check reads it. A character may take two places. */
function refuseLong(string: Internals): void {
  const { run } = string;
  const maximum = limitOf(string);
  if (maximum === Infinity) return;
  string.run = (payload, context) => {
    const input: unknown = payload.value;
    if (typeof input !== 'string' || input.length <= 2 * maximum || input.trim().length <= 2 * maximum)
      return run(payload, context);
    payload.issues.push({ code: 'too_big', origin: 'string', maximum, input, continue: false });
    return payload;
  };
}

function visit(node: unknown): void {
  if (typeof node !== 'object' || node === null || wrapped.has(node)) return;
  if (node instanceof z.core.$ZodType) {
    wrapped.add(node);
    const { def } = node._zod;
    if (def.type === 'array') stopEarly(node._zod);
    if (def.type === 'string') refuseLong(node._zod);
    if (node instanceof z.core.$ZodLazy) visit(node._zod.innerType);
    for (const [key, inner] of Object.entries(def)) if (key !== 'checks') visit(inner);
  } else if (Array.isArray(node) || node.constructor === Object) {
    wrapped.add(node);
    for (const inner of Object.values(node)) visit(inner);
  }
}

/** Reads input with a schema, in a time that bad input cannot stretch. */
export function readInput<Output>(schema: z.ZodType<Output>, input: unknown): z.ZodSafeParseResult<Output> {
  visit(schema);
  return schema.safeParse(input, { reportInput: true });
}
