import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, createWriteStream, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import multipart from '@fastify/multipart';
import Fastify from 'fastify';
import { LIMITS } from '#contract/limits.ts';
import { readSettings } from '#server/kernel/platform/settings.ts';
import { flush } from '#server/kernel/storage/disk.ts';
import { startServer } from '#server/server.ts';
import { seed } from '../../demo/seed.ts';
import { Agent } from '../support/agent.ts';
import { FFMPEG } from '../support/converters.ts';
import { scratchFolder } from '../support/scratch.ts';
import { makeTurnedVideo, makeVideo } from '../support/videos.ts';
import { median, RUNS, report, timed, within } from './measure.ts';

const GRAIN = 'noise=alls=12:allf=t';
const BARE =
  '-map 0:V:0 -map 0:a:0 -map_metadata -1 -pix_fmt yuv420p -c:v libx264 -preset veryfast -crf 21 -c:a aac -movflags +faststart';

const ffmpeg = (...args: string[]) => promisify(execFile)(FFMPEG, ['-v', 'error', '-y', ...args]);
const ratioText = (ours: number, theirs: number) =>
  `${(ours / theirs).toFixed(2)} times: ${ours.toFixed(0)} ms and ${theirs.toFixed(0)} ms`;

/** Two seconds, thirty times over. */
async function minuteOf(clip: Buffer, path: string) {
  writeFileSync(`${path}.clip`, clip);
  await ffmpeg('-stream_loop', '29', '-i', `${path}.clip`, '-c', 'copy', path);
  return path;
}

/** By a bare stream: `fetch` takes longer over a large form than the server does. */
async function send(url: string, token: string, path: string) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'multipart/form-data; boundary=b' };
  const sending = request(`${url}/spa/api/media/upload`, { method: 'POST', headers });
  async function* body() {
    yield '--b\r\ncontent-disposition: form-data; name="file"; filename="film"\r\n\r\n';
    yield* createReadStream(path, { highWaterMark: 1024 ** 2 });
    yield '\r\n--b--\r\n';
  }
  const [[reply]] = await Promise.all([once(sending, 'response'), pipeline(body, sending)]);
  if (reply.statusCode !== 200) throw new Error(`The upload was answered with ${reply.statusCode}.`);
  return ((await json(reply)) as any).resource;
}

/** What 1.0.0 did with a video, short of its database: write it, hash it and flush it. */
async function plainServer(path: string) {
  const app = Fastify().register(multipart, { limits: { fileSize: LIMITS.mediaBytes } });
  app.post('/*', async (call) => {
    await pipeline((await call.file()).file, createWriteStream(path));
    await pipeline(createReadStream(path), createHash('sha256'));
    await flush(path, 'r+');
    return {};
  });
  return { url: await app.listen({ host: '127.0.0.1', port: 0 }), close: () => app.close() };
}

async function benchFitting(admin: Agent, token: string, folder: string) {
  const options = `-vf ${GRAIN} -c:v libx264 -preset veryfast -b:v 12M -maxrate 12M -bufsize 12M`;
  const clip = await makeVideo('a.mp4', options, { width: 1920, height: 1080, rate: 30, seconds: 2 });
  const film = await minuteOf(clip, join(folder, 'fitting.mp4'));
  const plain = await plainServer(join(folder, 'plain'));
  const [ours, theirs] = [[], []];
  let item: { id: number; status: string };
  try {
    for (let run = 0; run < RUNS; run++) {
      theirs.push(await timed(() => send(plain.url, token, film)));
      await rm(join(folder, 'plain'));
      ours.push(await timed(async () => (item = await send(admin.url, token, film))));
      if (item.status !== 'ready') throw new Error('A video that fits was not ready at once.');
      // Or the next upload would also check this copy for damage.
      await admin.call('DELETE', `/media/${item.id}`);
      await admin.post('/trash/media/operations', { operation: 'purge', resources: [item.id] });
    }
  } finally {
    await plain.close();
  }
  const megabytes = (statSync(film).size / 1024 ** 2).toFixed(0);
  const [took, plainly] = [median(ours), median(theirs)];
  report(
    `A ${megabytes} MB video that fits, against a plain upload`,
    ratioText(took, plainly),
    within(took / plainly, 1.5),
  );
  report('The first, which starts the probing process', `${ours[0].toFixed(0)} ms`);
}

async function benchPhone(admin: Agent, token: string, folder: string) {
  const options = '-c:v libx265 -preset ultrafast -x265-params log-level=none -b:v 8M -tag:v hvc1';
  const clip = await makeTurnedVideo('a.mov', options, GRAIN, { width: 1080, height: 1920, rate: 30, seconds: 2 });
  const film = await minuteOf(clip, join(folder, 'phone.mov'));
  const bare = await timed(() => ffmpeg('-i', film, ...BARE.split(' '), join(folder, 'bare.mp4')));
  const took = await timed(async () => {
    let item = await send(admin.url, token, film);
    while (item.status === 'converting')
      item = (await setTimeout(250).then(() => admin.get(`/media/${item.id}`))).body.resource;
    if (item.status !== 'ready') throw new Error(item.failure);
  });
  report("A phone's minute until ready, against bare ffmpeg", ratioText(took, bare), within(took / bare, 1.25));
}

export async function benchConvert() {
  if (!FFMPEG) return console.log('Skipped: converting video, which needs ffmpeg.');
  const folder = scratchFolder();
  const settings = readSettings({ LOG_LEVEL: 'warn', FFMPEG_PATH: FFMPEG });
  // In this process, as the plain one is.
  const server = await startServer({ host: '127.0.0.1', port: 0, dataFolder: join(folder.path, 'data'), settings });
  try {
    await seed(server.platform, 0);
    const admin = await new Agent(server.url).signIn('admin@example.com');
    const { token } = (await admin.post('/tokens', { name: 'Bench' })).body;
    await benchFitting(admin, token, folder.path);
    await benchPhone(admin, token, folder.path);
  } finally {
    await server.close();
    folder.remove();
  }
}
