import { sql } from 'kysely';
import { DAY } from '#contract/constants.ts';
import { REPORT_KINDS } from '#contract/reports.ts';
import { dateOfDay } from '#domain/days.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { addDevices } from '#server/modules/fleet/devices/registration.ts';
import { Tally } from '#server/modules/insight/reports/totals.ts';
import { issueLicenses } from '#server/modules/tenancy/licenses/licenses.ts';
import { sampleScreen } from '../../demo/fleet.ts';
import type { Agent } from '../support/agent.ts';
import { pairedScreen } from '../support/screen.ts';
import { type Fleet, startFleet } from './fleet.ts';
import { median, RUNS, report, timed } from './measure.ts';

const [PLAYS, DAYS, DEVICES, MEDIA, LAYOUTS] = [5_000_000, 30, 1000, 200, 20];
const [MEDIA_PER_DEVICE, CAMPAIGNS] = [20, 4];
const LAST_DAY = Math.floor(Date.now() / DAY) - 2;
const PERIOD = { from: dateOfDay(LAST_DAY - DAYS + 1), to: dateOfDay(LAST_DAY) };

function playOf(device: number, place: number) {
  const [media_id, layout_id] = [1 + ((device * 7 + place) % MEDIA), 1 + ((device + (place % 2)) % LAYOUTS)];
  return { media_id, media_name: `Media ${media_id}`, layout_id, layout_name: `Layout ${layout_id}`, duration: 8000 };
}

/** Through the code that keeps the totals. The single plays are left out, as no report reads them. */
async function addPlays(platform: Platform, account_id: number, folder: number) {
  await issueLicenses(platform, account_id, {
    count: DEVICES,
    type: 'standard',
    additional: ['analytics'],
    validUntil: null,
  });
  const screens = Array.from({ length: DEVICES }, (_, index) => ({ ...sampleScreen(index), code: `#B${index}` }));
  const ids = await addDevices(platform, await accountById(platform, account_id), screens, folder);
  const slots = DAYS * DEVICES * MEDIA_PER_DEVICE;
  let slot = 0;
  for (let day = LAST_DAY - DAYS + 1; day <= LAST_DAY; day++) {
    const tally = new Tally();
    for (const [index, id] of ids.entries()) {
      const device = { id, account_id, name: screens[index].name };
      tally.watched(device, day, DAY, (index + day) % 40 > 0);
      for (let place = 0; place < MEDIA_PER_DEVICE; place++, slot++) {
        const times = Math.floor((PLAYS * (slot + 1)) / slots) - Math.floor((PLAYS * slot) / slots);
        const campaign = place < CAMPAIGNS && { campaign_id: 1 + place, campaign_name: `Campaign ${1 + place}` };
        tally.played(device, day, { ...playOf(id, place), ...campaign }, times);
      }
    }
    await transact(platform, (inner) => tally.save(inner));
  }
}

/** What the page asks for: the summary, and then a table. */
async function benchReader(agent: Agent, label: string) {
  const medians = [];
  for (const kind of REPORT_KINDS) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      times.push(
        await timed(async () => {
          const { totals } = (await agent.get('/reports/summary', PERIOD)).body;
          const { total } = (await agent.get(`/reports/${kind}`, { ...PERIOD, limit: 15 })).body;
          if (totals.plays !== PLAYS || !total)
            throw new Error(`The report has ${totals.plays} plays in ${total} rows.`);
        }),
      );
    }
    medians.push(median(times));
  }
  const figures = REPORT_KINDS.map((kind, index) => `${kind} ${medians[index].toFixed(0)} ms`);
  report(label, figures.join(', '), Math.max(...medians) < 1000);
}

async function benchOn(fleet: Fleet, engine: string) {
  const { db } = fleet.platform;
  const admin = await fleet.as('admin');
  const folder = (await admin.post('/folders', { section: 'devices', name: 'All' })).body.resource.id;
  const group_id = (await admin.post('/groups', { name: 'All', folders: { devices: [folder] } })).body.resource.id;
  const role_id = (await admin.post('/roles', { name: 'Analyst', permissions: ['view_reports'] })).body.resource.id;
  const member = db.updateTable('users').set({ group_id, role_id }).where('email', '=', 'viewer@example.com');
  await addPlays(fleet.platform, (await member.returning('account_id').executeTakeFirst()).account_id, folder);
  if (engine === 'PostgreSQL') await sql`vacuum analyze`.execute(db);

  await benchReader(await fleet.as('admin'), `${engine}: 30 days, 5 million plays`);
  await benchReader(await fleet.as('viewer'), `${engine}: the same for a group with every device`);

  const screen = await pairedScreen(await fleet.as('admin'));
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const plays = Array.from({ length: 1000 }, (_, index) => ({
      ...playOf(screen.id, index % MEDIA_PER_DEVICE),
      zone: run,
      started_at: Date.now() - index,
    }));
    times.push(await timed(() => screen.post('/plays', screen.secret, { plays })));
  }
  report(`${engine}: storing and counting 1,000 plays`, `${median(times).toFixed(0)} ms`);
}

export async function benchReports(origin: string) {
  for (const [engine, url] of Object.entries({ SQLite: '', PostgreSQL: process.env.TEST_DATABASE_URL })) {
    if (url === undefined) return console.log('Skipped: PostgreSQL. Set TEST_DATABASE_URL to measure it.');
    const fleet = await startFleet(url, origin, 0);
    await benchOn(fleet, engine).finally(fleet.close);
  }
}
