import type { ConnectionChange, RoleMapping, SignOn, SignOnChange } from '#contract/schemas/sign-on.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { addressOf } from '#server/kernel/accounts/domains.ts';
import { changesBetween } from '#server/kernel/events/changes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { invalid, Refusal } from '#server/kernel/platform/refusal.ts';
import { applyMappingToDirectory, countProvisioned } from '../scim/role-mapping.ts';
import { demandWithinReach } from '../users/managing.ts';
import { addressesOf, callbackOriginOf, isSecureAddress, keepCallbackOrigin, signOnLink } from './addresses.ts';
import { type Connection, sealConnection, storedSignOn, storeSignOn, unsealConnection } from './connection.ts';
import { demandMapping, mappingOf } from './mapping.ts';
import { discover } from './oidc.ts';
import { mayConfigure } from './policy.ts';
import { refusalFor } from './protocols.ts';
import { readMetadata } from './saml.ts';

// The changes here run in a transaction that holds the account's lock.

/** The reply's schema leaves the secrets out. */
export async function readSignOn(context: Context): Promise<SignOn> {
  const { id, sign_on_mode: mode, sign_on_name: name } = await accountById(context, context.actor.account.id);
  const { connection, draft, last_test, domains } = await storedSignOn(context, id);
  return {
    mode,
    name,
    link: name && signOnLink(addressOf(context, context.actor.account), name),
    domains: JSON.parse(domains),
    connection: unsealConnection(context, connection) ?? null,
    draft: unsealConnection(context, draft) ?? null,
    last_test: last_test && JSON.parse(last_test),
    mapping: (await mappingOf(context, id)) ?? null,
    addresses: await addressesOf(context, id),
    provisioned: await countProvisioned(context),
    editable: mayConfigure(context.actor),
  };
}

/** Asks the provider whether it is what the administrator says. Call it outside any transaction. */
export async function checkConnection(context: Context, change: ConnectionChange): Promise<Connection> {
  if (change.protocol === 'saml')
    return { ...change, issuer: (await readMetadata(context, context.actor.account.id, change.metadata)).issuer };

  const issuer = change.issuer.replace(/\/\.well-known\/openid-configuration$/, '');
  if (!isSecureAddress(issuer)) throw invalid('issuer', 'errors.sign_on.not_secure');
  // A stored secret goes only to the provider that it was entered for.
  const { draft, connection: inUse } = await storedSignOn(context, context.actor.account.id);
  const [earlier] = [draft, inUse].flatMap((sealed) => {
    const stored = unsealConnection(context, sealed);
    const same = stored?.protocol === 'oidc' && stored.issuer === issuer && stored.client_id === change.client_id;
    return same ? [stored.client_secret] : [];
  });
  const client_secret = change.client_secret || earlier;
  if (!client_secret) throw invalid('client_secret', 'validation.required');

  const connection = { ...change, issuer, client_secret };
  await discover(context, connection).catch((error: unknown) => {
    const refusal = refusalFor(error);
    throw refusal.code === 'sign_on.refused' ? new Refusal(422, 'sign_on.not_an_issuer') : refusal;
  });
  return connection;
}

/** The connection in use stays so until this one has passed a test. */
export async function saveDraft(context: Context, draft: Connection): Promise<void> {
  const { id } = context.actor.account;
  await keepCallbackOrigin(context, id, await callbackOriginOf(context, id));
  await storeSignOn(context, id, { draft: sealConnection(context, draft), last_test: null });
  await emit(context, 'signOn.changed', { label: draft.issuer, fields: ['draft'] });
}

export async function discardDraft(context: Context): Promise<void> {
  const { id } = context.actor.account;
  const draft = unsealConnection(context, (await storedSignOn(context, id)).draft);
  if (!draft) return;
  await storeSignOn(context, id, { draft: null, last_test: null });
  await emit(context, 'signOn.deleted', { label: draft.issuer, fields: ['draft'] });
}

/** The unique index decides, so that two accounts cannot take one name at the same moment. */
function refuseTakenName(error: NodeJS.ErrnoException): never {
  const taken = error.code === '23505' || error.code === 'SQLITE_CONSTRAINT_UNIQUE';
  throw taken ? invalid('name', 'validation.sign_on.name_taken') : error;
}

export async function changeSignOn(context: Context, change: SignOnChange): Promise<void> {
  const account = await accountById(context, context.actor.account.id);
  const { mode = account.sign_on_mode, name = account.sign_on_name, domains } = change;
  const stored = await storedSignOn(context, account.id);
  const before = { mode: account.sign_on_mode, name: account.sign_on_name, domains: stored.domains };
  if (!stored.connection) throw new Refusal(409, 'sign_on.untested');
  if (mode !== 'off' && !name) throw invalid('name', 'validation.required');
  if (domains?.length) await demandMapping(context, account.id);

  await context.db
    .updateTable('accounts')
    .set({ sign_on_mode: mode, sign_on_name: name })
    .execute()
    .catch(refuseTakenName);
  if (domains) await storeSignOn(context, account.id, { domains: JSON.stringify([...new Set(domains)]) });
  // Whoever requires single sign-on stays in, and can take it back.
  if (mode === 'required')
    await context.db.updateTable('sign_ins').set({ by_sign_on: 1 }).where('id', '=', context.actor.signIn.id).execute();
  await emit(context, 'signOn.changed', {
    label: account.company_name,
    fields: change,
    changes: changesBetween(before, change),
  });
}

/** Users, the mapping and provisioning stay. */
export async function removeSignOn(context: Context): Promise<void> {
  const { db, actor } = context;
  await db.updateTable('accounts').set({ sign_on_mode: 'off', sign_on_name: null }).execute();
  await db.deleteFrom('sign_ons').execute();
  await db.deleteFrom('sign_on_identities').execute();
  await emit(context, 'signOn.deleted', { label: actor.account.company_name });
}

export async function saveMapping(context: Context, { rules, otherwise }: RoleMapping): Promise<void> {
  const { db, actor } = context;
  const rows = [...rules, { ...otherwise, provider_group: null }];
  for (const row of rows) await demandWithinReach(context, row);
  const before = (await mappingOf(context, actor.account.id)) ?? { rules: [], otherwise: null };
  await db.deleteFrom('role_mappings').execute();
  await db
    .insertInto('role_mappings')
    .values(rows.map((row) => ({ ...row, account_id: actor.account.id })))
    .execute();
  await emit(context, 'signOn.changed', {
    label: actor.account.company_name,
    fields: ['mapping'],
    changes: changesBetween(before, { rules, otherwise }),
  });
  await applyMappingToDirectory(context);
}
