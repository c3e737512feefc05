import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { runCli } from '../support/cli.ts';
import { FFMPEG, LIBREOFFICE } from '../support/converters.ts';
import { descendantsOf, HEAVY_PDF, HEAVY_SVG, processFile, scratchFiles, uploader } from '../support/heavy-files.ts';
import { heldFfmpeg } from '../support/held-ffmpeg.ts';
import { installation } from '../support/installation.ts';
import { picture, upload } from '../support/media-files.ts';
import { officeFiles } from '../support/office-files.ts';
import { PATIENTLY } from '../support/programs.ts';
import { makeVideo } from '../support/videos.ts';

const SECRET = 'for-the-server-alone';

async function serve(env: Record<string, string> = {}) {
  const site = await installation('SQLite');
  onTestFinished(site.remove);
  await site.open((platform) => seed(platform, 0));
  const server = await runCli(['serve', '--port', '0', '--data', site.folder], { METRICS_TOKEN: SECRET, ...env });
  onTestFinished(server.kill);
  const admin = await new Agent(server.printed('Console')).signIn('admin@example.com');
  return { server, admin, folder: site.folder };
}

/** One that has ended, and waits for a parent to collect it, has no command line. */
const running = (pids: number[]) => pids.filter((pid) => processFile(pid, 'cmdline'));

describe.runIf(process.platform === 'linux')('the real command', () => {
  test.runIf(FFMPEG)('ends on SIGTERM during an SVG, a PDF, a sheet and a video, and leaves no process', async () => {
    const ffmpeg = heldFfmpeg();
    onTestFinished(ffmpeg.remove);
    const { server, admin, folder } = await serve({ FFMPEG_PATH: ffmpeg.path });
    ffmpeg.hold();
    await upload(admin, 'film.avi', await makeVideo('a.avi', '-c:v mpeg4 -an', { seconds: 60, width: 32, height: 32 }));
    await expect.poll(ffmpeg.isRunning, PATIENTLY).toBe(true);
    const heavy = await uploader(admin);
    heavy.send(HEAVY_PDF);
    await expect.poll(() => scratchFiles(folder), PATIENTLY).toContain('page-1');
    for (let count = 0; count < 4; count++) heavy.send(HEAVY_SVG);
    const rows = Array.from({ length: 200_000 }, (_, index) => `${index + 1},Screen ${index}`);
    heavy.send(`id,name\n${rows.join('\n')}`, '/devices/import?preview=1');
    await expect.poll(() => scratchFiles(folder), PATIENTLY).toContain('sheet');

    const children = new Set<number>();
    const note = () => descendantsOf(server.pid).map((pid) => children.add(pid));
    const watch = setInterval(note, 100);
    await server.stop().finally(() => clearInterval(watch));
    // After the documented 25 seconds it would give up, with 1.
    expect([server.exitCode(), children.size >= 4]).toEqual([0, true]);
    await expect.poll(() => running([...children])).toEqual([]);
  });

  test.runIf(LIBREOFFICE)('ends on SIGTERM during a document that never finishes, and leaves no process', async () => {
    const { server, admin } = await serve({ PATH: process.env.PATH, LIBREOFFICE_PATH: LIBREOFFICE });
    await upload(admin, 'talk.pptx', officeFiles().pptx);
    const converting = () =>
      descendantsOf(server.pid).find((pid) => /^[^\0]*soffice\.bin\0.*--convert-to/s.test(processFile(pid, 'cmdline')));
    process.kill(await vi.waitUntil(converting, { timeout: 60_000, interval: 20 }), 'SIGSTOP');

    const children = descendantsOf(server.pid);
    await server.stop();
    expect(server.exitCode()).toBe(0);
    await expect.poll(() => running(children), PATIENTLY).toEqual([]);
  });

  test('loads no decoder and gives workers no secret, and they end with it when it is killed', async () => {
    const { server, admin, folder } = await serve();
    expect((await upload(admin, 'photo.jpg', await picture().jpeg().toBuffer())).status).toBe(200);
    const mapped = (pid: number) => /libvips/.test(processFile(pid, 'maps'));
    const told = (pid: number) => processFile(pid, 'environ').includes(SECRET);
    const workers = descendantsOf(server.pid);
    expect([mapped(server.pid), workers.some(mapped), told(server.pid), workers.some(told)]).toEqual([
      false,
      true,
      true,
      false,
    ]);

    (await uploader(admin)).send(HEAVY_PDF);
    await expect.poll(() => scratchFiles(folder), PATIENTLY).toContain('page-1');
    const busy = descendantsOf(server.pid);
    await server.kill();
    await expect.poll(() => running(busy)).toEqual([]);
  });

  test('refuses an SVG that takes too long to draw', async () => {
    const { status, body } = await upload((await serve()).admin, 'noise.svg', HEAVY_SVG);
    expect([status, body.message]).toEqual([413, expect.stringMatching(/^Drawing the image takes more time/)]);
  });
});
