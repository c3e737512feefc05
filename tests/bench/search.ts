import { sql } from 'kysely';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { createAccount } from '#server/modules/identity/registration/create-account.ts';
import { issueLicenses } from '#server/modules/tenancy/licenses/licenses.ts';
import type { Agent } from '../support/agent.ts';
import { DEVICES, type Fleet, startFleet } from './fleet.ts';
import { median, RUNS, report, timed, within } from './measure.ts';

const TARGET = 150;
const USAGE_TARGET = 1000;
const ACCOUNTS = 1000;

async function addCustomers({ platform }: Fleet, reseller: number) {
  await transact(platform, async (inner) => {
    const parent = await accountById(inner, reseller);
    for (let number = 0; number < ACCOUNTS; number++) {
      const administrator = {
        email: `owner${number}@example.com`,
        first_name: 'Owner',
        last_name: `${number}`,
        password_hash: null,
        language: 'en' as const,
      };
      const { account } = await createAccount(inner, { parent, company_name: `Customer ${number}`, administrator });
      await issueLicenses(inner, account.id, { count: 5, type: 'standard', additional: [], validUntil: null });
    }
  });
}

async function benchOn(engine: string, postgres: string, origin: string) {
  async function measure(name: string, work: () => Promise<unknown>, target = TARGET) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await timed(work));
    report(`${engine}: ${name}`, `${median(times).toFixed(0)} ms`, within(median(times), target));
  }
  async function get(agent: Agent, path: string, query: Record<string, unknown>, right: (body: any) => boolean) {
    const { status, body } = await agent.get(path, query);
    if (status !== 200 || !right(body)) throw new Error(`${path} gave a wrong answer to ${JSON.stringify(query)}.`);
  }

  const fleet = await startFleet(postgres, origin);
  try {
    const [admin, reseller] = [await fleet.as('admin'), await fleet.as('reseller')];
    const { db } = fleet.platform;
    const home = await db
      .selectFrom('users')
      .select('account_id')
      .where('email', '=', 'reseller@example.com')
      .executeTakeFirstOrThrow();
    await addCustomers(fleet, home.account_id);
    if (postgres) await sql`vacuum analyze`.execute(db);
    const oldest = await db.selectFrom('devices').select('unique_key').orderBy('id').limit(1).executeTakeFirstOrThrow();

    const search = (agent: Agent, text: string, right: (results: any) => boolean) => () =>
      get(agent, '/search', { search: text }, ({ results }) => right(results));
    await measure(
      'search, many devices match',
      search(admin, 'leeds', ({ devices }) => devices.length === 20),
    );
    await measure(
      'search, the oldest device matches',
      search(admin, oldest.unique_key, ({ devices }) => devices.length > 0),
    );
    await measure(
      'search, nothing matches',
      search(admin, 'no such thing', ({ devices }) => !devices),
    );
    await measure(
      'search, one of the accounts matches',
      search(reseller, 'customer 999', ({ childAccounts }) => childAccounts.length === 1),
    );
    await measure('reseller overview and customers', () =>
      Promise.all([
        get(
          reseller,
          '/reseller/overview',
          {},
          ({ customers }) => customers.devices >= DEVICES && customers.accounts > ACCOUNTS,
        ),
        // The first page by name holds the customer with the fleet.
        get(
          reseller,
          '/childAccounts',
          { sort: 'company_name', limit: 100 },
          ({ resources }) => resources[0].devices === DEVICES,
        ),
      ]),
    );
    for (const query of [
      {},
      { sort: 'name' },
      { sort: 'customer' },
      { filter: 'status eq offline' },
      { search: 'leeds' },
    ])
      await measure(`all customers' devices, ${JSON.stringify(query)}`, () =>
        get(reseller, '/reseller/devices', { ...query, limit: 40 }, ({ resources }) => resources.length === 40),
      );
    await measure(
      'usage in the present month',
      () => get(reseller, '/reseller/usage', {}, ({ resources }) => resources.length > ACCOUNTS),
      USAGE_TARGET,
    );
  } finally {
    await fleet.close();
  }
}

/** Times over HTTP, on a server with the full fleet and a thousand customers. */
export async function benchSearch(origin: string) {
  await benchOn('SQLite', '', origin);
  const postgres = process.env.TEST_DATABASE_URL;
  if (postgres) await benchOn('PostgreSQL', postgres, origin);
  else console.log('Skipped: PostgreSQL. Set TEST_DATABASE_URL to measure it.');
}
