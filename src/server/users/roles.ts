import type { Selectable } from 'kysely';
import { z } from 'zod';
import { PERMISSIONS, type Permission } from '#contract/permissions.ts';
import { roleName } from '#contract/schemas/token.ts';
import { type Route, route } from '../gate/route.ts';
import type { Tables } from '../platform/database/tables.ts';
import { flag } from '../platform/database/values.ts';
import type { Platform } from '../platform/platform.ts';

export type Role = Selectable<Tables['roles']>;

/** A role with `all` also gains the permissions that later releases add. */
export async function createRole(
  { db }: Platform,
  account_id: number,
  name: string,
  permissions: Permission[] | 'all',
): Promise<number> {
  const all = permissions === 'all';
  const role = await db
    .insertInto('roles')
    .values({ account_id, name, administrator: flag(all), permissions: JSON.stringify(all ? [] : permissions) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return role.id;
}

export function roleById({ db }: Platform, id: number): Promise<Role> {
  return db.selectFrom('roles').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function permissionsOf(role: Role): readonly Permission[] {
  return role.administrator ? PERMISSIONS : (JSON.parse(role.permissions) as Permission[]);
}

export const roleRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/roles',
    summary: "The account's roles",
    access: 'manage_tokens',
    reply: z.object({ resources: z.array(roleName) }),
    handle: async ({ db }) => ({
      resources: await db.selectFrom('roles').select(['id', 'name']).orderBy('id').execute(),
    }),
  }),
];
