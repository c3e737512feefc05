import { MINUTE } from '#contract/constants.ts';
import type { FileKind } from '#contract/schemas/screen.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

/** A device has one file of each kind: the latest. Gives the time at which it was stored. */
export async function storeDeviceFile(
  { db, storage, now }: Platform,
  device_id: number,
  kind: FileKind,
  content: Uint8Array,
): Promise<number> {
  const key = `${kind}s/${device_id}`;
  await storage.write(key, content);
  const { stored_at } = await db
    .insertInto('device_files')
    .values({ device_id, kind, key, stored_at: now() })
    .onConflict((conflict) =>
      // The time is part of a screenshot's address, so it has to differ from the last one.
      conflict.columns(['device_id', 'kind']).doUpdateSet((eb) => ({
        stored_at: eb
          .case()
          .when('device_files.stored_at', '<', eb.ref('excluded.stored_at'))
          .then(eb.ref('excluded.stored_at'))
          .else(eb('device_files.stored_at', '+', 1))
          .end(),
      })),
    )
    .returning('stored_at')
    .executeTakeFirstOrThrow();
  return stored_at;
}

/** Undefined for a device that is in the trash, or out of the caller's reach. */
export async function readDeviceFile(
  { db, storage }: Platform,
  deviceId: number,
  kind: FileKind,
): Promise<{ content: Buffer; stored_at: number; account_id: number } | undefined> {
  const file = await db
    .selectFrom('devices')
    .innerJoin('device_files', 'device_files.device_id', 'devices.id')
    .select(['key', 'stored_at', 'devices.account_id'])
    .where('devices.id', '=', deviceId)
    .where('deleted_at', 'is', null)
    .where('kind', '=', kind)
    .executeTakeFirst();
  const content = file && (await storage.read(file.key));
  return file && content && { content, stored_at: file.stored_at, account_id: file.account_id };
}

/** A sweep rather than a step of the purge, because storage cannot take part in a transaction. */
export const removePurgedFiles: Job = {
  name: 'remove the files of purged devices',
  every: MINUTE,
  async run({ db, storage }) {
    const orphans = await db.selectFrom('device_files').select(['id', 'key']).where('device_id', 'is', null).execute();
    for (const { id, key } of orphans) {
      await storage.remove(key);
      await db.deleteFrom('device_files').where('id', '=', id).execute();
    }
  },
};
