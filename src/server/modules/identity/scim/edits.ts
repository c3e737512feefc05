import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { parseScimPath, type ScimPath, ScimSyntaxError } from '#domain/scim-filter.ts';
import { readInput } from '#server/kernel/gate/bounded-checks.ts';
import { schemaFaults } from '#server/kernel/gate/schema-faults.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { attributeOf, type Document, isDocument } from './wire.ts';

/** One change of one attribute. Every form that a POST, a PUT or a PATCH can take comes down to a list of these. */
export interface Edit extends ScimPath {
  op: 'add' | 'replace' | 'remove';
  value: unknown;
}

const patch = z.object({
  Operations: z
    .array(
      z.object({
        // Entra ID writes `Replace`.
        op: z
          .string()
          .toLowerCase()
          .pipe(z.enum(['add', 'replace', 'remove'])),
        path: z.string().max(LIMITS.filterLength).nullish(),
        value: z.unknown().optional(),
      }),
    )
    .min(1)
    .max(LIMITS.scimOperations),
});

export function checked<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = readInput(schema, input);
  if (!result.success) throw new Refusal(400, 'invalid', { faults: schemaFaults(result.error) });
  return result.data;
}

function editsAt(op: Edit['op'], path: string, value: unknown): Edit[] {
  try {
    const target = parseScimPath(path);
    if (target.attribute !== 'name') return [{ op, ...target, value }];
    const parts = op === 'remove' ? { givenName: null, familyName: null } : isDocument(value) ? value : {};
    return Object.entries(parts).flatMap(([part, inner]) => editsAt(op, `name.${part}`, inner));
  } catch (error) {
    if (!(error instanceof ScimSyntaxError)) throw error;
    throw new Refusal(400, 'scim.path', { values: { path, position: error.position } });
  }
}

/** Entra ID puts whole paths among the keys, such as `name.givenName`. */
export function editsOfDocument(document: Document, op: Edit['op'] = 'replace'): Edit[] {
  return Object.entries(document).flatMap(([path, value]) => editsAt(op, path, value));
}

export function editsOfPatch(body: Document): Edit[] {
  const { Operations } = checked(patch, { Operations: attributeOf(body, 'operations') });
  return Operations.flatMap(({ op, path, value }) => {
    if (path) return editsAt(op, path, value);
    if (op === 'remove' || !isDocument(value)) throw new Refusal(400, 'scim.no_target');
    return editsOfDocument(value, op);
  });
}
