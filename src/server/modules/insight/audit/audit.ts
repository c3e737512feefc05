import type { AuditArea, AuditVerb } from '#contract/audit.ts';
import { fold } from '#domain/folding.ts';
import type { Verb } from '#server/kernel/events/event.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { acrossAccounts } from '#server/kernel/gate/account-scope.ts';
import { fullName } from '#server/modules/identity/index.ts';

const VERBS: Record<Verb, AuditVerb> = {
  created: 'create',
  changed: 'change',
  deleted: 'delete',
  restored: 'restore',
  purged: 'purge',
  published: 'publish',
  registered: 'register',
  imported: 'import',
  exported: 'export',
  commanded: 'command',
  started: 'start',
  ended: 'end',
  invited: 'invite',
  reset: 'reset',
  suspended: 'suspend',
  resumed: 'resume',
  entered: 'enter',
  left: 'leave',
  minted: 'mint',
  issued: 'issue',
  given: 'give',
  taken: 'take',
  recalled: 'recall',
  tested: 'test',
  approved: 'approve',
  refused: 'refuse',
  revoked: 'revoke',
};

/** Writes who did what into the log of the account, and of the one that they came from. */
export const writeAuditLog: Subscriber = on('*', async (platform, event) => {
  const { type, actor, label: subject, ids, count = ids.length || 1, fields, changes = [], also } = event;
  if (!actor || subject === undefined) return;
  const [area, verb] = type.split('.') as [AuditArea, Verb];
  const { bus, now } = platform;
  const { user, signIn, account, home } = actor;
  const db = acrossAccounts(platform.db);
  const visiting = home.id !== account.id;
  const token =
    signIn.token_id &&
    (await db
      .selectFrom('api_tokens')
      .select(['name', 'account_id'])
      .where('id', '=', signIn.token_id)
      .executeTakeFirst());

  const entry = {
    at: now(),
    user_name: fullName(user),
    user_email: user.email,
    via: visiting ? ('visit' as const) : signIn.kind,
    via_name: visiting ? home.company_name : token ? token.name : null,
    account_name: account.company_name,
    fields: JSON.stringify(fields),
    changes: JSON.stringify(changes),
    search_fold: fold([fullName(user), user.email, account.company_name, subject].join('\n')),
    verb: VERBS[verb],
    ...{ area, subject, count },
  };
  for (const account_id of new Set([account.id, home.id, also ?? account.id])) {
    await db
      .insertInto('audit')
      .values({ account_id, ...entry })
      .execute();
    bus.publish('changed', { account: account_id, section: 'audit' });
  }
});
