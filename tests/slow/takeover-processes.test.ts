import { expect, onTestFinished, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { installation } from '../support/installation.ts';
import { PATIENTLY } from '../support/programs.ts';
import { pairedScreen } from '../support/screen.ts';

test.runIf(process.env.TEST_DATABASE_URL)(
  'a takeover from one process is pushed to a screen on another, which confirms it and hears of its end',
  async () => {
    const site = await installation('PostgreSQL');
    onTestFinished(site.remove);
    await site.open((platform) => seed(platform, 0));
    const signIn = async () => new Agent((await site.serve()).url).signIn('admin@example.com');
    const [here, there] = [await signIn(), await signIn()];
    const screen = await pairedScreen(there, 'Far', { supportedFeatures: ['takeovers'] });
    const socket = await screen.socket();

    const pushed = socket.next('takeover');
    const until = new Date(Date.now() + HOUR).toISOString();
    const sent = await here.post('/takeovers', { text: 'Closed', until, devices: { resources: [screen.id] } });
    const { id } = sent.body.resource;
    expect(await pushed).toMatchObject({ takeover: { id, text: 'Closed' } });

    const missing = async () => (await here.get(`/takeovers/${id}/missing`)).body.resources.length;
    expect(await missing()).toBe(1);
    await screen.sync({ takeovers: [id] });
    await expect.poll(missing, PATIENTLY).toBe(0);

    const hinted = socket.next('changed');
    await here.call('DELETE', `/takeovers/${id}`);
    await hinted;
    expect((await screen.sync()).body.takeovers).toBeUndefined();
  },
);
