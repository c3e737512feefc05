import { describe, expect, onTestFinished, test } from 'vitest';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { ENGINES, installation } from '../support/installation.ts';
import { startKillable } from '../support/killable.ts';
import { outboxOf } from '../support/mailbox.ts';
import { publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';

describe.each(ENGINES)('on %s, with SIGKILL between a commit and its delivery', (engine) => {
  /** On PostgreSQL a second process runs beside the victim. On SQLite, which has one process, it starts after it. */
  async function twoProcesses() {
    const site = await installation(engine);
    onTestFinished(site.remove);
    await site.open((platform) => seed(platform, 0));
    const victim = await startKillable(new URL('server-process.ts', import.meta.url), site);
    onTestFinished(async () => void (await victim.kill()));
    const admin = await new Agent(await victim.call('serve', 0)).signIn('admin@example.com');
    const signedInAt = ({ url }: { url: string }) => Object.assign(new Agent(url), { cookies: admin.cookies });
    const beside = engine === 'PostgreSQL' ? signedInAt(await site.serve()) : undefined;
    async function survivor() {
      await victim.kill();
      return beside ?? signedInAt(await site.serve());
    }
    return { site, victim, admin, beside, survivor };
  }
  const logged = async (agent: Agent, search: string) =>
    (await agent.get('/audit', { search })).body.resources.map(({ verb }) => verb).sort();

  test('a publish reaches its screen and open pages, and is logged once', async () => {
    const { victim, admin, beside, survivor } = await twoProcesses();
    const content = publisher(admin);
    const screen = await pairedScreen(beside ?? admin);
    const layout = await content.fullScreen(await content.image('red'));
    const channel = await content.create('channels', { name: 'Killed', layout_id: layout, device_ids: [screen.id] });
    const before = (await screen.sync()).body;
    const [socket, page] = beside ? [await screen.socket(), await beside.live()] : [];

    await victim.call('dieBeforeDelivering', 'published');
    await expect(content.publish(channel)).rejects.toThrow('fetch failed');

    const after = await survivor();
    if (beside) {
      await expect.poll(() => socket.heard('changed')).not.toEqual([]);
      await expect.poll(() => page.heard('changed')).toContainEqual({ type: 'changed', section: 'channels' });
    }
    const manifest = (await screen.at(after.url).sync()).body;
    expect([before.publication, manifest.publication]).toMatchObject([null, { channel_id: channel }]);
    expect(await logged(after, 'Killed')).toEqual(['create', 'publish']);
  });

  test('an invitation is mailed, and is logged once', async () => {
    const { site, victim, admin, survivor } = await twoProcesses();
    const [{ id: role_id }] = (await admin.get('/roles')).body.resources;
    await victim.call('dieBeforeDelivering', 'tasks');
    const invited = { email: 'killed@example.com', first_name: 'Kim', last_name: 'Killed', role_id };
    await expect(admin.post('/users', invited)).rejects.toThrow('fetch failed');

    const after = await survivor();
    const outbox = outboxOf(() => site.folder);
    expect((await outbox.next(invited.email)).link).toContain('/invitation-');
    expect(await logged(after, 'Killed')).toHaveLength(1);
  });
});
