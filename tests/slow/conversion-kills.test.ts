import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { FFMPEG } from '../support/converters.ts';
import { heldFfmpeg } from '../support/held-ffmpeg.ts';
import { ENGINES, installation } from '../support/installation.ts';
import { startKillable } from '../support/killable.ts';
import { PATIENTLY } from '../support/programs.ts';
import { publisher } from '../support/publishing.ts';
import { describeVideo, makeVideo } from '../support/videos.ts';

describe.runIf(FFMPEG).each(ENGINES)('on %s', (engine) => {
  test('SIGKILL during a conversion ends ffmpeg too, and the next process finishes the work', async () => {
    const ffmpeg = heldFfmpeg();
    onTestFinished(ffmpeg.remove);
    const site = await installation(engine, { FFMPEG_PATH: ffmpeg.path });
    onTestFinished(site.remove);
    await site.open((platform) => seed(platform, 0));
    const victim = await startKillable(new URL('server-process.ts', import.meta.url), site);
    onTestFinished(async () => void (await victim.kill()));
    const before = await new Agent(await victim.call('serve', 0)).signIn('admin@example.com');

    ffmpeg.hold();
    const film = await makeVideo('a.avi', '-c:v mpeg4 -an', { seconds: 60, width: 32, height: 32 });
    const id = await publisher(before).upload('film.avi', film);
    await expect.poll(ffmpeg.isRunning, PATIENTLY).toBe(true);
    await victim.kill();
    await expect.poll(ffmpeg.isRunning, PATIENTLY).toBe(false);

    ffmpeg.release();
    const admin = Object.assign(new Agent((await site.serve()).url), { cookies: before.cookies });
    await expect.poll(async () => (await admin.get(`/media/${id}`)).body.resource.status, PATIENTLY).toBe('ready');
    const { media, urls } = (await admin.get('/previews', { media: id })).body;
    const { packets } = await describeVideo((await admin.get(admin.url + urls[media[0].files[0].hash])).body);
    expect(packets).toHaveLength(60 * 25);
    // On PostgreSQL that waits for a day, because the folder may be another process's.
    if (engine === 'SQLite') await expect.poll(() => readdirSync(join(site.folder, 'incoming')), PATIENTLY).toEqual([]);
  });
});
