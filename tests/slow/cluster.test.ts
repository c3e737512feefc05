import tls from 'node:tls';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { seed } from '../../demo/seed.ts';
import { saveScreens, simulateScreens } from '../../demo/simulation.ts';
import { Agent } from '../support/agent.ts';
import { installation } from '../support/installation.ts';
import { noisyPicture, originalOf, putPiece } from '../support/large-uploads.ts';
import { outboxOf } from '../support/mailbox.ts';
import { picture, upload } from '../support/media-files.ts';
import { cuttableLine, freePorts, PATIENTLY, startNginx, startObjectStore } from '../support/programs.ts';
import { publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';

const METRICS_TOKEN = 'a-token-for-prometheus';

describe.runIf(process.env.TEST_DATABASE_URL)('two processes behind nginx', () => {
  const closers: (() => unknown)[] = [];
  let site: Awaited<ReturnType<typeof installation>>;
  let lines: Record<'database' | 'store', Awaited<ReturnType<typeof cuttableLine>>>;
  let servers: Awaited<ReturnType<typeof site.serve>>[];
  let ports: number[];
  let admin: Agent;
  let screens: number;
  let fleet: number[];

  const direct = (index: number) => `http://127.0.0.1:${ports[index]}`;
  async function metric(index: number, name: string) {
    const reply = await fetch(`${direct(index)}/healthz/metrics`, {
      headers: { authorization: `Bearer ${METRICS_TOKEN}` },
    });
    return Number(new RegExp(`^placard_${name} (\\S+)`, 'm').exec(await reply.text())[1]);
  }
  const both = (name: string) => Promise.all([0, 1].map((index) => metric(index, name)));
  const sum = (values: number[]) => values[0] + values[1];
  const command = async (request: string) =>
    (await admin.operate('command', fleet, { command: 'mute-on', request })).status;
  const expectDone = (request: string) =>
    expect
      .poll(async () => (await admin.get('/devices/commands', { request })).body.counts, PATIENTLY)
      .toEqual({ sent: 0, done: fleet.length, failed: 0 });
  const logged = (index: number, text: string) => servers[index].stdout.split(text).length - 1;

  beforeAll(async () => {
    const store = await startObjectStore();
    ports = await freePorts(3);
    const url = `https://127.0.0.1:${ports[2]}`;
    const nginx = await startNginx(ports[2], ports);
    // Node 20 has no other way to trust a certificate that is made after its start.
    const { connect } = tls;
    vi.spyOn(tls, 'connect').mockImplementation((options: any) => connect({ ...options, ca: nginx.certificate }));
    closers.push(store.close, nginx.close);

    site = await installation('PostgreSQL', {
      PUBLIC_URL: url,
      TRUSTED_PROXIES: '127.0.0.1',
      METRICS_TOKEN,
      LOG_LEVEL: 'info',
    });
    lines = { database: await cuttableLine(site.env.DATABASE_URL), store: await cuttableLine(store.url) };
    Object.assign(site.env, { DATABASE_URL: lines.database.url, S3_URL: lines.store.url });
    closers.push(lines.database.cut, lines.store.cut, site.remove);
    // Side by side on an empty database, so that both try to migrate it.
    servers = await Promise.all([site.serve(ports[0]), site.serve(ports[1])]);

    const simulated = await site.open((platform) => seed(platform, 40));
    saveScreens(site.folder, simulated);
    screens = simulated.length;
    closers.push(simulateScreens(url, site.folder).close);
    await vi.waitFor(
      async () => expect([sum(await both('sockets')), await metric(0, 'devices_online')]).toEqual([screens, screens]),
      PATIENTLY,
    );
    admin = await new Agent(url).signIn('admin@example.com');
    fleet = (await admin.get('/devices', { filter: 'status eq online' })).body.resources.map(({ id }) => id);
  }, 180_000);

  afterAll(async () => {
    for (const close of closers.reverse()) await close();
  });

  test('one leads, a mail goes out once, and files and exports come from either', async () => {
    expect(sum(await both('leader'))).toBe(1);
    const outbox = outboxOf(() => site.folder);
    await new Agent(admin.url).post('/auth/password/remind', { email: 'other@example.com' });
    await outbox.next('other@example.com');
    await expect.poll(() => metric(0, 'mail_waiting'), PATIENTLY).toBe(0);
    expect(logged(0, 'it is in the outbox') + logged(1, 'it is in the outbox')).toBe(1);

    const image = await picture().png().toBuffer();
    const { urls } = (await admin.get('/previews', { media: (await upload(admin, 'Red.png', image)).body.resource.id }))
      .body;
    const exported = new URL((await admin.operate('export', fleet, { format: 'csv' })).body.url);
    for (const index of [0, 1]) {
      const part = await fetch(direct(index) + Object.values(urls)[0], { headers: { range: 'bytes=1-3' } });
      expect([part.status, await part.text()]).toEqual([206, 'PNG']);
      expect(await (await fetch(direct(index) + exported.pathname + exported.search)).text()).toContain('Leeds');
    }
  });

  test('the pieces of an upload go to either process, and both finish it as one item', async () => {
    const agents = await Promise.all([0, 1].map((index) => new Agent(direct(index)).signIn('admin@example.com')));
    const content = await noisyPicture(2);
    const { id } = (await admin.post('/media/uploads', { name: 'Noise.png', size: content.length })).body.resource;
    await putPiece(agents[0], id, content, 0, 1_000_000);
    await putPiece(agents[1], id, content, 1_000_000);
    const replies = await Promise.all(agents.map((agent) => agent.post(`/media/uploads/${id}/finish`)));
    const items = (await admin.get('/media', { search: 'Noise' })).body.resources;
    expect(items).toHaveLength(1);
    expect(replies.map(({ body }) => body.resource.id)).toEqual([items[0].id, items[0].id]);
    expect((await originalOf(admin, items[0].id)).body.equals(content)).toBe(true);
  });

  test('killing the leader as a command goes out loses no screen and no command', async () => {
    const leader = (await both('leader')).indexOf(1);
    expect(await metric(leader, 'sockets')).toBeGreaterThan(0);
    expect(await command('before')).toBe(200);
    await servers[leader].kill();
    await expectDone('before');
    await expect
      .poll(async () => [await metric(1 - leader, 'sockets'), await metric(1 - leader, 'leader')], PATIENTLY)
      .toEqual([screens, 1]);
    servers[leader] = await site.serve(ports[leader]);
  });

  test('a change in one process reaches a screen and a console on the other, also one that came while it was cut off', async () => {
    const [here, there] = await Promise.all(
      [0, 1].map((index) => new Agent(direct(index)).signIn('admin@example.com')),
    );
    const screen = await pairedScreen(there);
    const [socket, live] = [await screen.socket(), await there.live()];
    const heard = Promise.all([socket.next('changed'), live.next('changed')]);
    await here.rename(screen.id, 'Renamed');
    await heard;

    const hinted = socket.next('changed');
    lines.database.cut();
    await lines.database.mend();
    await hinted;
    expect(await live.closed).toBe(1013);
    socket.socket.close();
  });

  test('with the database away calls get 503 and the log says so once; then all works again', async () => {
    const health = () => Promise.all([0, 1].map(async (index) => (await fetch(`${direct(index)}/healthz`)).status));
    await expect.poll(health, PATIENTLY).toEqual([200, 200]);
    await expect
      .poll(() => [0, 1].map((index) => logged(index, 'database is unavailable') - logged(index, 'database is back')))
      .toEqual([0, 0]);
    const before = logged(0, 'the database is unavailable');
    lines.database.cut();
    const reply = await admin.get('/devices');
    expect([await health(), reply.status, reply.body.code, reply.headers.get('retry-after')]).toEqual([
      [503, 503],
      503,
      'unavailable',
      '5',
    ]);
    await expect.poll(() => logged(0, 'the database is unavailable')).toBe(before + 1);

    await lines.database.mend();
    await expect.poll(async () => [await health(), sum(await both('leader'))], PATIENTLY).toEqual([[200, 200], 1]);
    expect(await command('after')).toBe(200);
    await expectDone('after');
    expect(logged(0, '"request failed"') + logged(0, '"job failed"')).toBe(0);
  });

  test('with the object store away an upload gets 503 and leaves nothing; then it works again', async () => {
    const count = async () => (await admin.get('/media')).body.total;
    const [before, image] = [await count(), await picture('#00c').png().toBuffer()];
    lines.store.cut();
    expect([(await upload(admin, 'Blue.png', image)).status, await count()]).toEqual([503, before]);
    await expect
      .poll(() => logged(0, 'the object store is unavailable') + logged(1, 'the object store is unavailable'))
      .toBeGreaterThan(0);
    await lines.store.mend();
    await publisher(admin).upload('Blue.png', image);
    expect(await count()).toBe(before + 1);
  });

  test('a wrong key for the object store stops the start', async () => {
    const run = await site.cli(['serve', '--port', '0'], {
      S3_URL: Object.assign(new URL(lines.store.url), { password: 'wrong' }).href,
    });
    expect(run.stderr).toMatch(/^Cannot use the object store \(403 \w+\)\. Check S3_URL/);
  });
});
