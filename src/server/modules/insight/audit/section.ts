import { expressionBuilder } from 'kysely';
import { AUDIT_AREAS, AUDIT_VERBS } from '#contract/audit.ts';
import { type AuditEntry, auditEntry } from '#contract/schemas/audit.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { choicesOf, ID_FIELD, type Section } from '#server/kernel/sections/section.ts';

const eb = expressionBuilder<Tables, 'audit'>();

export const auditSection: Section<AuditEntry> = {
  name: 'audit',
  view: 'view_audit',
  schema: auditEntry,
  fields: () => ({
    byName: {
      id: ID_FIELD,
      at: { kind: 'instant', value: eb.ref('at'), sort: ID_FIELD.sort },
      user_email: { kind: 'text', value: eb.ref('user_email') },
      verb: { kind: choicesOf(AUDIT_VERBS), value: eb.ref('verb') },
      area: { kind: choicesOf(AUDIT_AREAS), value: eb.ref('area') },
    },
    searched: [{ kind: 'text', value: eb.ref('search_fold') }],
  }),
  size: bytesIn('changes'),
  load: async ({ db }, ids) =>
    (await db.selectFrom('audit').selectAll().where('id', 'in', ids).execute()).map((row) => ({
      ...row,
      at: isoInstant(row.at),
      fields: JSON.parse(row.fields),
      changes: JSON.parse(row.changes),
    })),
};
