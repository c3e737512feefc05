import type { Expression, ExpressionBuilder, Selectable, SelectQueryBuilder, SqlBool } from 'kysely';
import type { ScreenTakeover } from '#contract/schemas/overlay.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

export type StoredTakeover = Selectable<Tables['takeovers']>;

export function runningAt(now: number): (eb: ExpressionBuilder<Tables, 'takeovers'>) => Expression<SqlBool> {
  return (eb) => eb('ended_at', 'is', null).and('ends_at', '>', now);
}

/** The rows of takeovers' devices that are not in the trash, and that `db` reaches. */
export function recipients({ db }: Platform): SelectQueryBuilder<Tables, 'takeover_devices' | 'devices', object> {
  return db
    .selectFrom('takeover_devices')
    .innerJoin('devices', 'devices.id', 'takeover_devices.device_id')
    .where('devices.deleted_at', 'is', null);
}

/** `digest` is its overlay's, if it has one. */
export function forScreens({ id, name, design, started_at, ends_at }: StoredTakeover, digest?: string): ScreenTakeover {
  const times = { started_at: isoInstant(started_at), until: isoInstant(ends_at) };
  return { id, ...times, ...(design ? { text: name, design } : { digest }) };
}
