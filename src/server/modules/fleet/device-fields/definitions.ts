import type { Selectable } from 'kysely';
import type { DeviceField } from '#contract/schemas/device-field.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

/** The account's fields, the oldest first. The database must be confined to it. */
export function definedFields({ db }: Platform): Promise<DeviceField[]> {
  return db.selectFrom('device_fields').select(['id', 'key', 'name']).where('retired', '=', 0).orderBy('id').execute();
}

/** With those that were deleted lately. */
export function knownFields({ db }: Platform, account: number): Promise<Selectable<Tables['device_fields']>[]> {
  return db.selectFrom('device_fields').selectAll().where('account_id', '=', account).orderBy('id').execute();
}
