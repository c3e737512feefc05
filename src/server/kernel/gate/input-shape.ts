import { LIMITS } from '#contract/limits.ts';
import { invalid } from '../platform/refusal.ts';

const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Refuses what no schema should have to think of: endless nesting or fields, and characters that a database cannot store. */
export function checkShape(input: unknown, path: (string | number)[] = []): void {
  if (typeof input === 'string') {
    if (UNSTORABLE.test(input)) throw invalid(path.join('.') || 'body', 'validation.characters');
  } else if (typeof input === 'object' && input !== null && !ArrayBuffer.isView(input)) {
    if (path.length > LIMITS.bodyNesting)
      throw invalid(String(path[0]), 'validation.nesting', { max: LIMITS.bodyNesting });
    const keys = Array.isArray(input) ? undefined : Object.keys(input);
    if (keys && keys.length > LIMITS.fieldsPerObject)
      throw invalid(path.join('.') || 'body', 'validation.too_large', { max: LIMITS.fieldsPerObject });
    // A body may have half a million values, so nothing is allocated for each.
    for (let index = 0; index < (keys ?? (input as unknown[])).length; index++) {
      const key = keys?.[index] ?? index;
      path.push(key);
      checkShape((input as Record<string, unknown>)[key], path);
      path.pop();
    }
  }
}
