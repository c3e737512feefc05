import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { countFiles } from '../support/converted.ts';
import { FFMPEG } from '../support/converters.ts';
import { picture, SMALL_MP4, upload } from '../support/media-files.ts';
import { mediaFixture } from '../support/publishing.ts';
import { useServer } from '../support/test-server.ts';
import {
  describeVideo,
  H264,
  hdr,
  makeTrackedVideo,
  makeTurnedVideo,
  makeVideo,
  POSITION,
  remux,
} from '../support/videos.ts';

function useUploads(env?: Record<string, string>) {
  const world = useServer({ env });
  let admin: Agent;
  beforeAll(async () => {
    admin = await world.as('admin');
  });

  /** The upload's answer, the item once it is done, and what screens get. */
  async function send(content: Buffer | string, query = '', frame?: Buffer) {
    const { status, body } = await upload(admin, 'clip.mp4', content, `/media/upload${query}`, frame);
    if (status !== 200) return { cause: `${status} ${body.message}` };
    await world.finishTasks();
    const item = (await admin.get(`/media/${body.resource.id}`)).body.resource;
    if (item.status !== 'ready') return { cause: `${item.status} ${item.failure}` };
    const { media, urls } = (await admin.get('/previews', { media: item.id })).body;
    const file = Buffer.from(await (await fetch(world.url + urls[media[0].files[0].hash])).arrayBuffer());
    return { answer: body.resource, item, file };
  }

  async function expectRefused(content: Buffer | string, cause: RegExp) {
    const before = countFiles(world);
    expect((await send(content)).cause).toMatch(cause);
    expect(countFiles(world)).toEqual(before);
  }
  return { world, send, expectRefused };
}

const cut = (content: Buffer) => content.subarray(0, Math.floor(0.7 * content.length) | 1);
const NOISY = '-vf noise=alls=40:allf=t';

describe.runIf(FFMPEG)('with ffmpeg', () => {
  const { world, send, expectRefused } = useUploads();

  test('a video that fits is ready at once, with its length and a thumbnail', async () => {
    const { answer, file } = await send(SMALL_MP4);
    expect(answer).toMatchObject({
      status: 'ready',
      duration: 1,
      width: 64,
      height: 36,
      thumbnail: expect.any(String),
    });
    expect(file).toHaveLength(SMALL_MP4.length);
  });

  test("a phone's HDR video becomes upright H.264 of 8 bits, and loses its position", async () => {
    const { filters, options } = hdr('arib-std-b67');
    const source = await makeTurnedVideo('a.mov', `${options} -metadata location=+51.5089-000.1283/`, filters);
    expect(source.includes('51.5089')).toBe(true);
    const { answer, item, file } = await send(source);
    expect(answer).toMatchObject({ status: 'converting', kind: 'video', width: 96, height: 160, duration: 1 });
    expect(item).toMatchObject({ width: 96, height: 160, thumbnail: expect.any(String), progress: null });
    const { video, audio } = await describeVideo(file);
    expect(video).toMatchObject({ codec_name: 'h264', pix_fmt: 'yuv420p', width: 96, color_transfer: 'bt709' });
    expect(video.side_data_list).toBeUndefined();
    expect([audio.codec_name, file.includes('51.5089')]).toEqual(['aac', false]);
  });

  test.each([
    ['another container', 'a.mkv', '-c:a aac'],
    ['sound that a panel lacks', 'a.mp4', '-c:a ac3 -ac 6'],
  ])('a picture that fits is not encoded again for %s', async (_, name, sound) => {
    const source = await makeVideo(name, `${H264} ${sound}`);
    const { answer, file } = await send(source);
    const { packets, audio } = await describeVideo(file);
    expect([answer.status, audio.codec_name, audio.channels <= 2]).toEqual(['converting', 'aac', true]);
    expect(packets).toEqual((await describeVideo(source)).packets);
  });

  test.each([
    ['10 bits', '-pix_fmt yuv420p10le', {}, { pix_fmt: 'yuv420p' }],
    ['fields', '-flags +ildct', {}, { field_order: 'progressive' }],
    ['a high level', '-level 5.2', {}, { level: 32 }],
    ['120 frames a second', '-an', { rate: 120 }, { avg_frame_rate: '60/1' }],
    ['wide pixels', '-vf setsar=2', {}, { width: 192, height: 160, sample_aspect_ratio: '1:1' }],
    ['more than 1080p, in portrait', '-an', { width: 64, height: 3840, seconds: 0.2 }, { width: 32, height: 1920 }],
  ])('H.264 with %s is encoded again', async (_, options, clip, expected) => {
    const { file } = await send(await makeVideo('a.mp4', `${H264} ${options}`, clip));
    expect((await describeVideo(file)).video).toMatchObject(expected);
  });

  test("the uploader's frame outlasts a conversion, and their facts stand until it ends", async () => {
    const frame = await picture('#c00').jpeg().toBuffer();
    const { answer, item } = await send(mediaFixture('office.wmv'), '?duration=9&width=16&height=9', frame);
    expect(answer).toMatchObject({ status: 'converting', duration: 9, width: 16, height: 9 });
    expect(item).toMatchObject({ duration: expect.closeTo(2, 0), width: 360, height: 640 });
    const { dominant } = await sharp(await (await fetch(world.url + item.thumbnail)).arrayBuffer()).stats();
    expect([dominant.r > 150, dominant.g < 50]).toEqual([true, true]);
  });

  test('key frames that are far apart come every two seconds', async () => {
    const { file } = await send(
      await makeVideo('a.mp4', `${H264} -an -g 9999`, { seconds: 14, width: 32, height: 32 }),
    );
    expect((await describeVideo(file)).packets.filter(({ key }) => key)).toHaveLength(7);
  });

  test.each([
    ['a.mov', '-c:v prores -c:a pcm_s16le'],
    ['a.mkv', '-c:v mpeg2video -c:a flac'],
    ['a.ts', `${H264} -c:a aac`],
    ['a.flv', '-c:v flv -ar 22050'],
    ['a.3gp', '-c:v mpeg4 -c:a aac'],
    ['a.mp4', `${H264} -movflags frag_keyframe+empty_moov`],
  ])('%s with %s reaches screens whole', async (name, options) => {
    const { file, cause } = await send(await makeVideo(name, options));
    expect(cause).toBeUndefined();
    const { streams, packets } = await describeVideo(file);
    expect([streams.map(({ codec_name }) => codec_name), packets.length]).toEqual([
      ['h264', 'aac'],
      expect.closeTo(25, -1),
    ]);
  });

  test('a recording that states no length gets one', async () => {
    const { item } = await send(await makeVideo('a.webm', '-c:v libvpx -live 1'));
    expect(item.duration).toBeCloseTo(1, 0);
  });

  test.each([
    ['a.webm', '-c:v libvpx'],
    ['a.mp4', H264],
    ['a.mp4', `${H264} -movflags frag_keyframe+empty_moov+frag_discont -avoid_negative_ts disabled -use_editlist 0`],
  ])('%s with %s, from late in a long recording, starts at once', async (name, options) => {
    const { item, file, cause } = await send(await makeVideo(name, `${options} -output_ts_offset 36000`));
    expect([cause, item?.duration]).toEqual([undefined, expect.closeTo(1, 0)]);
    expect(Number((await describeVideo(file)).video.start_time)).toBeCloseTo(0, 0);
  });

  test('a whole file is not called damaged for one bad frame of sound, or for a last picture that stands', async () => {
    const avi = await makeVideo('a.avi', '-c:v mpeg4 -c:a libmp3lame');
    avi.writeUInt32BE(0, avi.indexOf('01wb', avi.indexOf('movi') + 3000) + 8);
    const slides = await makeVideo('a.wmv', '-c:v wmv2 -an', { rate: 0.2, seconds: 20 });
    expect([(await send(avi)).cause, (await send(slides)).cause]).toEqual([undefined, undefined]);
  });

  test('a video with transparency stays as it is', async () => {
    const source = await makeVideo('a.webm', '-c:v libvpx -pix_fmt yuva420p -auto-alt-ref 0');
    expect(await send(source)).toMatchObject({ answer: { status: 'ready' }, file: source });
  });

  test.each([
    ['a.mp4', H264],
    ['a.mov', `${H264} -movflags +faststart`],
    ['a.mkv', H264],
    ['a.avi', '-c:v mpeg4'],
    ['a.wmv', '-c:v wmv2'],
    ['a.mpg', '-c:v mpeg2video'],
    ['a.ts', H264],
  ])('%s that is cut short is refused, and leaves nothing', async (name, options) => {
    await expectRefused(cut(await makeVideo(name, `${NOISY} ${options}`)), /cut short/);
  });

  test.each([
    ['a.mp4', `${H264} -movflags +faststart`],
    ['a.avi', '-c:v mpeg4'],
    ['a.wmv', '-c:v wmv2'],
  ])('%s whose second half was never written is refused', async (name, options) => {
    const content = await makeVideo(name, `${NOISY} ${options}`, { seconds: 40, width: 32, height: 32, rate: 5 });
    await expectRefused(content.fill(0, content.length >> 1), /cut short/);
  });

  test.each([
    ['ready', ''],
    ['converting', '-movflags frag_keyframe+empty_moov'],
  ])('a video that fits loses its timed tracks, and is %s at first', async (status, options) => {
    const source = await makeTrackedVideo(options);
    const { answer, file } = await send(source);
    expect([answer.status, source.includes(POSITION), file.includes(POSITION)]).toEqual([status, true, false]);
    const { streams, packets } = await describeVideo(file);
    expect(streams.map(({ codec_name }) => codec_name)).toEqual(['h264', 'aac']);
    expect(packets).toEqual((await describeVideo(source)).packets);
  });

  test.each([
    ['a box', `\0\0\0${String.fromCharCode(8 + POSITION.length)}sefd${POSITION}`],
    ['bare bytes', POSITION],
  ])('a video that fits loses what a camera has appended as %s', async (_, trailer) => {
    const { answer, file } = await send(Buffer.concat([SMALL_MP4, Buffer.from(trailer)]));
    expect([answer.status, file.includes(POSITION)]).toEqual(['ready', false]);
    expect((await describeVideo(file)).packets).toEqual((await describeVideo(SMALL_MP4)).packets);
  });

  test.each([
    ['zeros', 0, 'aac'],
    ['other bytes', 'other bytes', 'aac'],
    ['other bytes, and sound that does not fit,', 'other bytes', 'ac3'],
  ])('an MP4 with %s in its middle is refused', async (_, filling, sound) => {
    const content = await makeVideo('a.mp4', `${NOISY} ${H264} -c:a ${sound}`, { seconds: 4 });
    const from = Math.floor(0.6 * content.length);
    await expectRefused(content.fill(filling, from, from + (content.length >> 4)), /damaged/);
  });

  test.each([20_480, 33_333])('an MPG without its first %i bytes plays from there', async (skipped) => {
    const content = await makeVideo('a.mpg', `${NOISY} -c:v mpeg2video -bf 2`, { seconds: 6 });
    const { item, cause } = await send(content.subarray(skipped));
    expect([cause, item?.duration]).toEqual([undefined, expect.closeTo(5, -0.4)]);
  });

  test('sound alone, an encrypted video and an unknown codec are refused by their causes', async () => {
    await expectRefused(mediaFixture('sound-only.mp4'), /^415 .*no picture/);
    await expectRefused(await makeVideo('a.wmv', '-map 1'), /^failed .*no picture/);
    const key = '0123456789abcdef'.repeat(2);
    const encryption = `-encryption_scheme cenc-aes-ctr -encryption_key ${key} -encryption_kid ${key}`;
    await expectRefused(await remux(SMALL_MP4, 'a.mp4', encryption), /^415 .*encrypted/);
    await expectRefused(mediaFixture('undecodable.webm'), /cannot decode/);
  });
});

describe('without ffmpeg', () => {
  const { send, expectRefused } = useUploads({ FFMPEG_PATH: 'none' });

  test.each(['blue-with-tone.mp4', 'blue-with-tone.webm'])('%s is taken as it is, with its length', async (name) => {
    const { answer, file } = await send(mediaFixture(name));
    expect(answer).toMatchObject({ status: 'ready', width: 64, duration: expect.closeTo(1, 1), thumbnail: null });
    expect(file).toHaveLength(mediaFixture(name).length);
  });

  test.runIf(FFMPEG)('timed tracks are taken out, and damage is found', async () => {
    const source = await makeTrackedVideo();
    const { file } = await send(source);
    expect([file.length, file.includes(POSITION)]).toEqual([source.length, false]);
    await expectRefused(await makeTrackedVideo('-movflags frag_keyframe+empty_moov'), /^415 .*install ffmpeg/);
    const content = await makeVideo('a.mp4', `${NOISY} ${H264}`);
    await expectRefused(content.fill(0, content.length >> 2, content.length >> 1), /^415 .*damaged/);
  });

  test.each([
    ['phone-hevc.mov', /^415 .*install ffmpeg/],
    ['office.wmv', /^415 .*install ffmpeg/],
    ['undecodable.webm', /^415 .*ffmpeg/],
    ['cut-short.mp4', /^415 .*cut short/],
    ['sound-only.mp4', /^415 .*no picture/],
  ])('%s is refused by its cause', (name, cause) => expectRefused(mediaFixture(name), cause));
});
