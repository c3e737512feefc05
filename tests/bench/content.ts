import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { DAY } from '#contract/constants.ts';
import { timeline } from '#domain/timeline.ts';
import type { Agent } from '../support/agent.ts';
import { type Demo, startDemo } from '../support/demo.ts';
import { SMALL_MP4 } from '../support/media-files.ts';
import { median, RUNS, report, timed } from './measure.ts';

const MEGABYTE = 1024 * 1024;
const [FROM, ZONE] = [Date.parse('2027-01-01'), 'Europe/Berlin'];

/** Every one of them has a window on every day, and none is wholly hidden: the most that 100 can ask for. */
function hundredSchedules(layout: number) {
  const clock = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);
  return Array.from({ length: 100 }, (_, index) => ({
    schedule_name: `Slot ${index}`,
    schedule_layout_id: layout,
    schedule_start_time: clock(14 * index),
    schedule_end_time: clock(14 * index + 30),
    recurrence_frequency: index % 2 ? 'days' : 'weeks',
    schedule_days: [1, 2, 3, 4, 5, 6, 7],
    recurrence_count: 1,
    recurrence_start_date: '2026-01-01',
  }));
}

async function benchTimeline(admin: Agent) {
  const layout = (await admin.post('/layouts', { name: 'Slot' })).body.resource.id;
  const channel = (await admin.post('/channels', { name: 'Busy', schedules: hundredSchedules(layout) })).body.resource;
  const query = { from: new Date(FROM).toISOString(), to: new Date(FROM + 365 * DAY).toISOString(), timezone: ZONE };
  const [computed, fetched] = [[], []];
  let spans = 0;
  for (let run = 0; run < RUNS; run++) {
    computed.push(await timed(async () => timeline(channel, ZONE, FROM, FROM + 365 * DAY)));
    fetched.push(
      await timed(async () => {
        spans = (await admin.get(`/channels/${channel.id}/timeline`, query)).body.resources.length;
      }),
    );
  }
  report(
    `A year's timeline of 100 schedules, ${spans} spans`,
    `${median(computed).toFixed(0)} ms`,
    median(computed) < 100,
  );
  report('The same over HTTP, parsed', `${median(fetched).toFixed(0)} ms`);
}

/** Linux keeps each process's peak, and lets it be reset. */
async function benchUpload(demo: Demo, admin: Agent) {
  if (process.platform !== 'linux') return console.log("Skipped: an upload's memory, which is read from /proc.");
  const megabytes = (field: string) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${demo.pid()}/status`, 'utf8'))[1]) / 1024;
  writeFileSync(`/proc/${demo.pid()}/clear_refs`, '5');
  const before = megabytes('VmRSS');

  const { token } = (await admin.post('/tokens', { name: 'Bench' })).body;
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'multipart/form-data; boundary=b' };
  const sending = request(`${demo.url}/spa/api/media/upload`, { method: 'POST', headers });
  function* body() {
    yield '--b\r\ncontent-disposition: form-data; name="file"; filename="film.mp4"\r\n\r\n';
    yield SMALL_MP4;
    // A box that players skip, whose size of 0 takes all the rest.
    yield '\0\0\0\0free';
    yield* Array(1024).fill(Buffer.alloc(MEGABYTE, 'video'));
    yield '\r\n--b--\r\n';
  }
  const time = await timed(async () => {
    const [[reply]] = await Promise.all([once(sending, 'response'), pipeline(body, sending)]);
    if (reply.resume().statusCode !== 200) throw new Error(`The upload was answered with ${reply.statusCode}.`);
  });
  const added = megabytes('VmHWM') - before;
  report(
    "A 1 GB upload adds to the server's memory",
    `${added.toFixed(0)} MB, in ${(time / 1000).toFixed(1)} s`,
    added < 100,
  );
}

export async function benchContent() {
  const demo = await startDemo(1);
  try {
    const admin = await demo.api('admin');
    await benchUpload(demo, admin);
    await benchTimeline(admin);
  } finally {
    await demo.remove();
  }
}
