import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { MINUTE, ONLINE_WINDOW, SECOND } from '#contract/constants.ts';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { ENGINES, type Engine, installation } from '../support/installation.ts';
import { LOOPBACK_ALLOWED } from '../support/outside-site.ts';
import { startReceiver } from '../support/webhooks.ts';
import { median, report, timed, triesOf, undisturbed, within } from './measure.ts';

const SCREENS = 10_000;
/** The time in which the server starts and is measured while idle. */
const SILENT_AFTER = 40 * SECOND;

/** The 95th percentile of the device list's first page, asked for ten times a second while `going` holds. */
async function listTime(admin: Agent, going: () => boolean) {
  const times: number[] = [];
  while (going()) {
    const asking = async () => {
      if ((await admin.get('/devices')).body.total !== SCREENS) throw new Error('The device list is wrong.');
    };
    times.push(await timed(asking));
    await setTimeout(100);
  }
  return times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)];
}

async function measureOn(engine: Engine) {
  const [site, receiver] = [await installation(engine, LOOPBACK_ALLOWED), await startReceiver()];
  try {
    const silentAt = await site.open(async (platform) => {
      await seed(platform, SCREENS);
      const at = platform.now() + SILENT_AFTER;
      const account = platform.db.selectFrom('users').select('account_id').where('email', '=', 'admin@example.com');
      await platform.db
        .updateTable('devices')
        .set({ online: 1, last_connected: at - ONLINE_WINDOW, folder_id: 0 })
        .where('account_id', '=', account)
        .execute();
      await platform.db.deleteFrom('folders').execute();
      if (engine === 'PostgreSQL') await sql`analyze`.execute(platform.db);
      return at;
    });
    const { url } = await site.serve();
    const [admin, reseller] = await Promise.all(
      ['admin', 'reseller'].map((name) => new Agent(url).signIn(`${name}@example.com`)),
    );
    await reseller.post('/webhooks', { url: receiver.url, events: ['device.offline'], include_customers: true });
    const heard = new Set<number>();
    receiver.answer = (response, { data }) => heard.add(data.id) && response.end();

    await listTime(admin, () => Date.now() < silentAt - 20 * SECOND);
    const idle = await listTime(admin, () => Date.now() < silentAt - SECOND);
    if (idle === undefined || heard.size > 0)
      throw new Error('The screens fell silent before the idle time was known.');
    await setTimeout(silentAt - Date.now());
    const busy = await listTime(admin, () => heard.size < SCREENS && Date.now() < silentAt + 10 * MINUTE);

    const delivered = `${heard.size} of ${SCREENS} in ${((Date.now() - silentAt) / SECOND).toFixed(0)} s`;
    report(`${engine}: screens going offline, delivered`, delivered, heard.size === SCREENS);
    return { busy, idle };
  } finally {
    await site.remove();
    receiver.close();
  }
}

async function benchOn(engine: Engine) {
  const measure = () => undisturbed(() => measureOn(engine));
  const ratioOf = ({ busy, idle }: { busy: number; idle: number }) => busy / idle;
  const runs = await triesOf(measure, (run) => within(ratioOf(run), 2));

  const figures = runs.map(({ busy, idle }) => `${busy.toFixed(1)} ms, idle ${idle.toFixed(1)} ms`).join('; ');
  report(`${engine}: device list meanwhile, 95th percentile`, figures, within(median(runs.map(ratioOf)), 2));
}

/** A customer's whole fleet falls silent at one instant, and its reseller's webhook hears of each screen. */
export async function benchWebhooks() {
  for (const engine of ENGINES) await benchOn(engine);
  if (!process.env.TEST_DATABASE_URL) console.log('Skipped: PostgreSQL. Set TEST_DATABASE_URL to measure it.');
}
