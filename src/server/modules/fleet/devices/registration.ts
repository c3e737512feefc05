import { randomUUID } from 'node:crypto';
import { ROOT_FOLDER } from '#contract/constants.ts';
import type { Report } from '#contract/schemas/screen.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { named } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { landingFolder } from '#server/kernel/folders/folders.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { type FieldFault, Refusal } from '#server/kernel/platform/refusal.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import { assignFreeLicenses } from '#server/modules/tenancy/index.ts';
import { startWithDefaults } from '../defaults/defaults.ts';
import { assignPairing, findWaitingPairings, type Pairing } from '../screens/pairings.ts';
import { reportColumns, timezoneOf } from '../screens/reports.ts';

export interface NewDevice {
  code: string;
  name: string;
  report: Report;
}

/** Adds up to one batch of devices, each with a free licence if there is one. Gives their ids in the same order. */
export function addDevices(
  platform: Platform,
  account: Account,
  devices: NewDevice[],
  folder_id: number = ROOT_FOLDER,
): Promise<number[]> {
  return transact(platform, async (inner) => {
    const rows = devices.map(({ code, name, report }) => ({
      account_id: account.id,
      folder_id,
      unique_key: code,
      embedid: randomUUID(),
      timezone: timezoneOf(report),
      created_at: inner.now(),
      ...named(name),
      ...reportColumns(report),
    }));
    const added = await inner.db.insertInto('devices').values(rows).returning('id').execute();
    const ids = added.map(({ id }) => id).sort((a, b) => a - b);
    await assignFreeLicenses(inner, account, ids);
    return ids;
  });
}

/** Turns waiting screens into devices, and tells them so. */
export function adoptScreens(
  platform: Platform,
  account: Account,
  screens: (Pairing & { name: string })[],
  folder?: number,
): Promise<number[]> {
  return transact(platform, async (inner) => {
    const ids = await addDevices(inner, account, screens, folder);
    for (const [index, { id }] of screens.entries()) {
      if (!(await assignPairing(inner, id, ids[index] as number))) throw new Refusal(404, 'devices_not_found');
    }
    await emit(inner, 'pairings.closed', { account: account.id, ids: screens.map(({ id }) => id) });
    return ids;
  });
}

async function refuseUnknown({ db }: Context, codes: string[], unknown: string[]): Promise<never> {
  const own = await db
    .selectFrom('devices')
    .select('unique_key')
    .where('unique_key', 'in', unknown)
    .where('deleted_at', 'is', null)
    .execute();
  const registered = new Set(own.map(({ unique_key }) => unique_key));
  const faults = unknown.map(
    (code): FieldFault => ({
      field: `codes.${codes.indexOf(code)}`,
      text: registered.has(code) ? 'errors.code_already_registered' : 'errors.devices_not_found',
    }),
  );
  if (unknown.every((code) => registered.has(code))) throw new Refusal(409, 'code_already_registered', { faults });
  throw new Refusal(404, 'devices_not_found', { faults });
}

/** The screens that show these codes. Every unknown code counts against the account, and refuses them all. */
async function demandWaiting(context: Context, codes: string[]): Promise<Map<string, Pairing>> {
  const pairings = await findWaitingPairings(context, context.actor.account, codes);
  const unknown = [...new Set(codes)].filter((code) => !pairings.has(code));
  await consumeRateLimit(context, 'unknownCodesPerAccount', context.actor.account.id, unknown.length);
  return unknown.length > 0 ? refuseUnknown(context, codes, unknown) : pairings;
}

/** Hands a device, with all its settings, to the screen that shows this code. Any screen that had it loses it. */
export async function pairAgain(context: Context, id: number, code: string): Promise<void> {
  const pairing = (await demandWaiting(context, [code])).get(code) as Pairing;
  await transact(context, async (inner) => {
    const { db } = inner;
    const fresh = { unique_key: code, secret_hash: null, runs: '[]', online: 0, last_connected: null } as const;
    const { name } = await db
      .updateTable('devices')
      .set({ ...fresh, ...reportColumns(pairing.report) })
      .where('id', '=', id)
      .returning('name')
      .executeTakeFirstOrThrow();
    await db.deleteFrom('pairings').where('device_id', '=', id).execute();
    await db.deleteFrom('trashed_devices').where('device_id', '=', id).execute();
    if (!(await assignPairing(inner, pairing.id, id))) throw new Refusal(404, 'devices_not_found');
    await emit(inner, 'devices.registered', { ids: [id], label: name, pairedAgain: true });
    await emit(inner, 'pairings.closed', { ids: [pairing.id] });
  });
}

/** Registers the screens that show these codes: all of them, or none. */
export async function registerCodes(context: Context, codes: string[], folder?: number): Promise<number[]> {
  const { account, user } = context.actor;
  const pairings = await demandWaiting(context, codes);

  const t = textsIn(user.language);
  const screens = [...new Set(codes)].map((code) => ({
    ...(pairings.get(code) as Pairing),
    name: t('records.device', { code }),
  }));
  return transact(context, async (inner) => {
    const ids = await adoptScreens(inner, account, screens, await landingFolder(inner, 'devices', folder));
    await startWithDefaults(inner, ids);
    const firstNames = screens.slice(0, 3).map(({ name }) => name);
    await emit(inner, 'devices.registered', { ids, label: firstNames.join(', ') });
    return ids;
  });
}
