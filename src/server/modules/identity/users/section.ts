import { expressionBuilder, sql } from 'kysely';
import { invitation, repeatedInvitation, type User, user, userChange } from '#contract/schemas/people.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { Route } from '#server/kernel/gate/route.ts';
import { changeRoute, creationRoute } from '#server/kernel/sections/saving.ts';
import {
  choicesOf,
  type Field,
  ID_FIELD,
  NAME_FIELD,
  noData,
  oneByOne,
  type Section,
} from '#server/kernel/sections/section.ts';
import { changeUser, inviteAgain, inviteUser, removeUser, resetSecurity } from './managing.ts';

const eb = expressionBuilder<Tables, 'users'>();
const STATUS = sql<
  User['status']
>`case when users.disabled = 1 then 'disabled' when users.email_verified_at is null and users.portal_id is null then 'invited' else 'active' end`;
const email: Field = { kind: 'text', value: eb.ref('email'), sort: eb.ref('email') };
function nameIn(table: 'roles' | 'user_groups', column: 'role_id' | 'group_id'): Field {
  return {
    kind: 'text',
    value: sql.ref(`${table}.name_fold`),
    through: (test) => eb(column, 'in', eb.selectFrom(table).select(`${table}.id`).where(test)),
  };
}

async function load({ db, actor }: Context, ids: number[]): Promise<User[]> {
  const rows = await db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .leftJoin('user_groups', 'user_groups.id', 'users.group_id')
    .selectAll('users')
    .select(['roles.name as role_name', 'user_groups.name as group_name', STATUS.as('status')])
    .where('users.id', 'in', ids)
    .execute();
  return rows.map(({ id, email, first_name, last_name, language, status, upload_limit, ...row }) => ({
    ...{ id, email, first_name, last_name, language, status, upload_limit },
    external_id: row.portal_id,
    email_confirmed: row.email_verified_at !== null,
    primary: id === actor.account.primary_user_id,
    role: { id: row.role_id, name: row.role_name },
    group: row.group_id && row.group_name !== null ? { id: row.group_id, name: row.group_name } : null,
    items_shareable: row.items_shareable === 1,
    twofa: row.twofa_method !== null,
    created_at: isoInstant(row.created_at),
  }));
}

export const usersSection: Section<User> = {
  name: 'users',
  view: ['view_users', 'reset_security'],
  schema: user,
  label: (item) => item.email,
  fields: () => ({
    byName: {
      id: ID_FIELD,
      name: NAME_FIELD,
      email,
      external_id: { kind: 'exact', value: eb.ref('portal_id') },
      status: { kind: choicesOf(user.shape.status.options), value: STATUS, sort: STATUS },
      role: nameIn('roles', 'role_id'),
      group: nameIn('user_groups', 'group_id'),
    },
    searched: [NAME_FIELD, email],
  }),
  load,
  operations: {
    patchMulti: oneByOne(
      'edit_users',
      userChange.pick({ role_id: true, group_id: true, disabled: true }).strict(),
      changeUser,
    ),
    invite: oneByOne('add_users', repeatedInvitation, inviteAgain),
    'reset-security': oneByOne('reset_security', noData, resetSecurity),
    delete: { ...oneByOne('delete_users', noData, removeUser), verb: 'deleted' },
  },
};

export const userRoutes: Route[] = [
  creationRoute(usersSection, 'add_users', invitation, inviteUser),
  changeRoute(usersSection, 'edit_users', userChange, changeUser),
];
