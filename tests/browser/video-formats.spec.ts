import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { FFMPEG } from '../support/converters.ts';
import { mediaFixture } from '../support/publishing.ts';
import { H264, hdr, makeTurnedVideo, makeVideo } from '../support/videos.ts';
import { expect, test } from './fixtures.ts';
import { adminOf, QUICKLY } from './watching.ts';

test.use({ devices: 0 });
test.skip(!FFMPEG, 'Converting video needs ffmpeg.');

const CLIP = { seconds: 3 };
const [HLG, PQ] = [hdr('arib-std-b67'), hdr('smpte2084')];

// Each is a portrait picture, green above yellow, with a tone of 660 Hz.
const FORMATS: Record<string, () => Buffer | Promise<Buffer>> = {
  'an MP4 that is stored on its side': () => makeTurnedVideo('a.mp4', H264, 'null', CLIP),
  "a phone's MOV in HEVC": () => mediaFixture('phone-hevc.mov'),
  "a phone's MOV in HLG": () => makeTurnedVideo('a.mov', HLG.options, HLG.filters, CLIP),
  'an MKV in PQ with surround sound': () => makeVideo('a.mkv', `-vf ${PQ.filters} ${PQ.options} -c:a ac3 -ac 6`, CLIP),
  'a WebM': () => makeVideo('a.webm', '-c:v libvpx-vp9 -deadline realtime', CLIP),
  "a camera's AVI": () => makeVideo('a.avi', '-c:v mjpeg -c:a pcm_s16le', CLIP),
  'a WMV': () => mediaFixture('office.wmv'),
  'an MPG': () => makeVideo('a.mpg', '-c:v mpeg2video', CLIP),
  "a camcorder's interlaced TS": () => makeVideo('a.m2ts', `${H264} -flags +ildct -c:a ac3`, CLIP),
};

/** Of the screen's quarters. Tone mapping dims what is as bright as this yellow, and leaves the green. */
async function colours(player: Page) {
  const quarters = sharp(await player.screenshot())
    .removeAlpha()
    .resize(2, 2, { fit: 'fill', kernel: 'nearest' });
  const pixels = await quarters.raw().toBuffer();
  return [0, 3, 6, 9].map((start) => {
    const [red, green, blue] = pixels.subarray(start, start + 3);
    if (red < 35 && Math.abs(green - 160) < 15 && blue < 35) return 'green';
    return red > 195 && green > 195 && blue < 45 ? 'yellow' : `${red} ${green} ${blue}`;
  });
}

/** Of the video that is playing: its shape, and the loudest frequency that it puts out, to the nearest 60 Hz. */
function playing(player: Page) {
  return player.evaluate(async () => {
    const video: any = [...document.querySelectorAll('video')].find((one) => !one.paused);
    const stream: MediaStream = video?.captureStream();
    if (!stream?.getAudioTracks().length) return undefined;
    const context = new AudioContext({ sampleRate: 8000 });
    const analyser = new AnalyserNode(context, { fftSize: 1024 });
    context.createMediaStreamSource(stream).connect(analyser);
    while (context.state === 'running' ? context.currentTime < 0.3 : await context.resume().then(() => true))
      await new Promise(requestAnimationFrame);
    const levels = new Float32Array(analyser.frequencyBinCount);
    analyser.getFloatFrequencyData(levels);
    await context.close();
    const hertz = (levels.indexOf(Math.max(...levels)) * 8000) / 1024;
    return { portrait: video.videoHeight > video.videoWidth, muted: video.muted, hertz: 60 * Math.round(hertz / 60) };
  });
}

async function showWhenReady(admin: Awaited<ReturnType<typeof adminOf>>, content: Buffer) {
  const id = await admin.upload('video', content);
  await expect
    .poll(async () => (await admin.api.get(`/media/${id}`)).body.resource, { timeout: 30_000 })
    .toMatchObject({ status: 'ready', failure: null, duration: expect.any(Number), thumbnail: expect.any(String) });
  await admin.publish({ layout_id: await admin.fullScreen(id) });
}

for (const [name, make] of Object.entries(FORMATS))
  test(`${name} plays upright, in its colours and with its sound`, async ({ player, demo }) => {
    const [admin, content] = await Promise.all([adminOf(player, demo), make()]);
    await showWhenReady(admin, content);
    await expect.poll(() => colours(player), QUICKLY).toEqual(['green', 'green', 'yellow', 'yellow']);
    await expect.poll(() => playing(player), QUICKLY).toEqual({ portrait: true, muted: false, hertz: 660 });
  });

test('a large screen plays the larger rendition', async ({ player, demo }) => {
  await player.setViewportSize({ width: 3840, height: 1080 });
  const admin = await adminOf(player, demo);
  await showWhenReady(admin, await makeVideo('a.avi', '-c:v mpeg4 -an', { width: 3840, height: 64, rate: 5 }));
  const widths = () =>
    player.locator('video').evaluateAll((all: HTMLVideoElement[]) => all.map((one) => one.videoWidth));
  await expect.poll(widths, { timeout: 30_000 }).toContain(3840);
});
