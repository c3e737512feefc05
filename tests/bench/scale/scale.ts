import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { HOUR } from '#contract/constants.ts';
import { hashToken } from '#server/kernel/platform/secrets.ts';
import { seed } from '../../../demo/seed.ts';
import { Agent } from '../../support/agent.ts';
import { ENGINES, type Engine, installation } from '../../support/installation.ts';
import { FULL, publisher } from '../../support/publishing.ts';
import { longestHold, METRICS_TOKEN } from '../event-loop.ts';
import { median, report, timed } from '../measure.ts';
import { type Figures, judge, ms, takeoverRow } from './judging.ts';
import { type Goal, REPORT, secretOf } from './screens.ts';

const PUBLISHES = 5;
const clock = () => performance.timeOrigin + performance.now();
const peakMegabytes = (pid: number) =>
  Math.round(Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024);

function simulated(url: string, count: number, kind = 'placard') {
  const child = fork(new URL('screens.ts', import.meta.url), [url, String(count), kind]);
  const when = (wanted: Goal | 'watching') =>
    new Promise<number>((resolve, reject) => {
      AbortSignal.timeout(180_000).onabort = () => reject(new Error(`The screens were never all ${wanted}.`));
      child.on('message', function hear({ goal, at }: any) {
        if (goal === wanted) resolve(child.off('message', hear) && at);
      });
    });
  return {
    child,
    connected: when('connected'),
    /** How long after the start of `cause` each goal is reached by the last screen. */
    async measure(goals: Goal[], cause: () => Promise<unknown>) {
      const times = Promise.all(goals.map(when));
      child.send(goals);
      await when('watching');
      const start = clock();
      await cause();
      return (await times).map((at) => at - start);
    },
  };
}

async function end(child: ChildProcess) {
  child.kill();
  await once(child, 'exit');
}

async function bare(count: number) {
  const server = fork(new URL('bare.ts', import.meta.url));
  const url = `http://127.0.0.1:${(await once(server, 'message'))[0]}`;
  const screens = simulated(url, count, 'bare');
  await screens.connected;
  const times: number[] = [];
  while (times.length < PUBLISHES) times.push((await screens.measure(['told'], () => fetch(url)))[0]);
  await Promise.all([screens.child, server].map(end));
  return median(times);
}

/** Paced, so that the requests span a whole round of heartbeats. */
async function listTime(admin: Agent) {
  const times: number[] = [];
  for (let run = 0; run < 320; run++)
    times.push((await Promise.all([timed(() => admin.get('/devices', { limit: 100 })), setTimeout(100)]))[0]);
  return times.slice(20).sort((a, b) => a - b)[284];
}

/** To all screens, as the dashboard sends it. The next waits until all have confirmed the last. */
async function takeoverTime(admin: Agent, screens: ReturnType<typeof simulated>) {
  async function send() {
    const { status, body } = await admin.post('/takeovers', {
      devices: { selection: { filter: 'id gt 0' } },
      text: 'Please leave the building by the nearest exit.',
      design: 'emergency',
      until: new Date(Date.now() + HOUR).toISOString(),
    });
    if (status !== 200) throw new Error(`The takeover was refused: ${JSON.stringify(body)}`);
  }
  const times: number[] = [];
  while (times.length < PUBLISHES) times.push((await screens.measure(['covered', 'received'], send))[0]);
  return median(times);
}

async function placard(engine: Engine, count: number, extent: 'publishing' | 'takeover' | 'whole') {
  const whole = extent === 'whole';
  const site = await installation(engine, { METRICS_TOKEN });
  let screens: ReturnType<typeof simulated>;
  try {
    const ids = await site.open(async (platform) => {
      await seed(platform, count);
      const devices = await platform.db.selectFrom('devices').select('id').orderBy('id').limit(count).execute();
      for (const [index, { id }] of devices.entries())
        await platform.db
          .updateTable('devices')
          .set({ secret_hash: hashToken(secretOf(index)), report: JSON.stringify(REPORT) })
          .where('id', '=', id)
          .execute();
      // What autovacuum would have done for a fleet that is more than a minute old.
      if (engine === 'PostgreSQL') await sql`analyze`.execute(platform.db);
      return devices.map(({ id }) => id);
    });
    let server = await site.serve();
    const admin = await new Agent(server.url).signIn('admin@example.com');
    const content = publisher(admin);
    const layout_id = await content.layout();
    const channel = await content.create('channels', { layout_id, device_ids: ids });
    await content.publish(channel);
    const notified = async () => (await admin.get('/notifications')).body.resources.length;
    const idle = whole && (await listTime(admin));

    screens = simulated(server.url, count);
    await screens.connected;
    if (extent === 'takeover') return { covered: await takeoverTime(admin, screens) };
    let edits = 0;
    async function publishTimes(through: Agent) {
      const rounds: number[][] = [];
      while (rounds.length < PUBLISHES) {
        await content.change('layouts', layout_id, { zones: [{ ...FULL, kind: 'text', text: String(edits++) }] });
        await longestHold(server.url);
        const publish = () => publisher(through).publish(channel);
        const times = await screens.measure(['manifest', 'received'], publish);
        rounds.push([...times, await longestHold(server.url)]);
      }
      const [manifest, received, hold] = [0, 1, 2].map((index) => median(rounds.map((round) => round[index])));
      return { manifest, received, hold };
    }
    async function fromAnotherProcess() {
      const other = await site.serve();
      return publishTimes(await new Agent(other.url).signIn('admin@example.com')).finally(other.stop);
    }
    const { manifest, received, hold } = await publishTimes(admin);
    if (!whole) return { manifest, memory: peakMegabytes(server.pid) };
    const relayed = engine === 'PostgreSQL' ? (await fromAnotherProcess()).manifest : 0;

    const [busy, memory, before] = [await listTime(admin), peakMegabytes(server.pid), await notified()];
    const [restart] = await screens.measure(['connected'], async () => {
      await server.stop();
      server = await site.serve(Number(new URL(server.url).port));
    });
    const offline = (await admin.get('/devices', { filter: 'status eq offline' })).body.total;
    const alerts = (await notified()) - before;
    const covered = await takeoverTime(admin, screens);
    return {
      manifest,
      received,
      hold,
      relayed,
      covered,
      idle,
      busy,
      restart,
      offline,
      alerts,
      memory: Math.max(memory, peakMegabytes(server.pid)),
    };
  } finally {
    if (screens) await end(screens.child);
    await site.remove();
  }
}

async function figuresOn(engine: Engine): Promise<Figures> {
  const [few, all] = [await placard(engine, 1000, 'publishing'), await placard(engine, 10_000, 'whole')];
  return { ...all, fewManifest: few.manifest, fewMemory: few.memory };
}

export async function benchScale() {
  const peer = await bare(10_000);
  report('Bare ws: until 10,000 are told', ms(peer));
  for (const engine of ENGINES.filter((name) => name === (process.env.ENGINE ?? name))) {
    console.log(`\n10,000 screens on ${engine}`);
    if (process.env.ONLY === 'takeover')
      report(...takeoverRow((await placard(engine, 10_000, 'takeover')).covered, peer));
    else await judge(() => figuresOn(engine), peer);
  }
}
