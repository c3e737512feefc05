import { randomInt } from 'node:crypto';
import { DAY } from '#contract/constants.ts';
import { PLUGINS } from '#contract/plugins.ts';
import { makePairingCode } from '#domain/pairing-code.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import {
  addDevices,
  adoptScreens,
  findWaitingPairings,
  type Pairing,
  startPairing,
} from '#server/modules/fleet/index.ts';
import { acceptTerms, createAccount, createUser, hashPassword, type NewUser } from '#server/modules/identity/index.ts';
import { handDownPlugins, issueLicenses, saveBrand } from '#server/modules/tenancy/index.ts';
import { actAs } from './acting.ts';
import { type SampleScreen, sampleScreen } from './fleet.ts';
import { PASSWORD } from './logins.ts';
import { northlightBrand } from './northlight.ts';
import { organise } from './organising.ts';
import type { SimulatedScreen } from './simulation.ts';

const MOST_SIMULATED = 200;
const SPARE_LICENSES = 25;
const OTHER_SCREENS = ['Reception', 'Waiting room', 'Pharmacy counter'];

/** Pairs screens as a person would, and gives what each needs in order to connect. */
async function pairScreens(platform: Platform, account: Account, screens: SampleScreen[]): Promise<SimulatedScreen[]> {
  const simulated: SimulatedScreen[] = [];
  const waiting: (Pairing & { name: string })[] = [];
  for (const { name, report } of screens) {
    const { code, token } = await startPairing(platform, report);
    const pairing = (await findWaitingPairings(platform, account, [code])).get(code) as Pairing;
    waiting.push({ ...pairing, name });
    simulated.push({ report, standing: { name: 'pairing', code, token } });
  }
  if (waiting.length > 0) await adoptScreens(platform, account, waiting);
  return simulated;
}

async function seedFleet(platform: Platform, account: Account, count: number): Promise<SimulatedScreen[]> {
  const screens = Array.from({ length: count }, (_, index) => sampleScreen(index));
  // The simulated ones are added last, which puts them at the top of the list.
  for await (const batch of batches(screens.slice(MOST_SIMULATED))) {
    await addDevices(
      platform,
      account,
      batch.map((screen) => ({ ...screen, code: makePairingCode(randomInt) })),
    );
  }
  const paired = await pairScreens(platform, account, screens.slice(0, MOST_SIMULATED));
  const added = await platform.db
    .selectFrom('devices')
    .select('id')
    .where('account_id', '=', account.id)
    .orderBy('id')
    .execute();
  const ids = added.map(({ id }) => id);
  await actAs(platform, 'admin@example.com', (context) => organise(context, [...ids.splice(-paired.length), ...ids]));
  // As in any fleet, a few are switched off.
  return paired.filter((_, index) => index % 14 !== 13);
}

/** The demo's viewers see devices alone, which shows how a narrow role looks. Gives the role's id. */
async function limitViewers({ db }: Platform, account: Account): Promise<number> {
  const role = await db
    .updateTable('roles')
    .set({ permissions: JSON.stringify(['view_devices']) })
    .where((eb) => eb.and({ account_id: account.id, name: 'Viewer' }))
    .returning('id')
    .executeTakeFirstOrThrow();
  return role.id;
}

async function fill(platform: Platform, devices: number): Promise<SimulatedScreen[]> {
  const password_hash = await hashPassword(PASSWORD);
  const person = (email: string, first_name: string, last_name: string): NewUser => ({
    email,
    first_name,
    last_name,
    password_hash,
    language: 'en',
  });
  const open = async (
    parent: Account | null,
    company_name: string,
    administrator: NewUser,
    reseller = false,
  ): Promise<Account> =>
    (await createAccount(platform, { parent, company_name, administrator, reseller, open_signup: reseller })).account;
  const license = (account: Account, count: number, days: number): Promise<void> =>
    issueLicenses(platform, account.id, {
      count,
      type: 'standard',
      additional: ['analytics'],
      validUntil: platform.now() + days * DAY,
    });

  const owner = await open(
    null,
    'Demo server',
    { ...person('owner@example.com', 'Demo', 'Owner'), password_hash: null },
    true,
  );
  const reseller = await open(owner, 'Northlight Displays', person('reseller@example.com', 'Demo', 'Reseller'), true);
  await handDownPlugins(platform, reseller, [...PLUGINS]);
  await saveBrand(platform, reseller, northlightBrand(platform.now()));
  await license(reseller, 10, 365);
  await limitViewers(platform, reseller);

  const cafes = await open(reseller, 'Copper Kettle Cafés', person('admin@example.com', 'Demo', 'Admin'));
  await handDownPlugins(platform, cafes, [...PLUGINS]);
  const viewers = await limitViewers(platform, cafes);
  await createUser(platform, cafes.id, viewers, person('viewer@example.com', 'Demo', 'Viewer'));
  await license(cafes, 3, -30);
  await license(cafes, devices + SPARE_LICENSES, 365);

  const clinic = await open(reseller, 'Riverside Clinic', person('other@example.com', 'Demo', 'Customer'));
  await license(clinic, 5, 180);

  for (const { id } of await platform.db.selectFrom('users').select('id').execute()) {
    await acceptTerms(platform, reseller, id);
  }

  const others = OTHER_SCREENS.map((name, index) => ({ ...sampleScreen(index), name }));
  const screens = [...(await seedFleet(platform, cafes, devices)), ...(await pairScreens(platform, clinic, others))];
  // `GET /events` starts with what the visitor does.
  await platform.db.deleteFrom('public_events').execute();
  return screens;
}

/** Fills an empty database through the server's own services, all or nothing. */
export function seed(platform: Platform, devices: number): Promise<SimulatedScreen[]> {
  return transact(platform, (inner) => fill(inner, devices));
}
