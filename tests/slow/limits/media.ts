import sharp from 'sharp';
import { expect, vi } from 'vitest';
import { MEGABYTE } from '#contract/constants.ts';
import type { Agent } from '../../support/agent.ts';
import { FFMPEG, LIBREOFFICE } from '../../support/converters.ts';
import { squaresFont } from '../../support/font-file.ts';
import { pdfOf, picture, SMALL_MP4, upload } from '../../support/media-files.ts';
import { fixture } from '../../support/office-files.ts';
import { makeVideo } from '../../support/videos.ts';
import { atMost, cutTo, type Entries, expectRefused, expectTaken, faulted, inUnits, list } from './entry.ts';
import { announceFile, uploadPadded } from './large-requests.ts';
import { paddedTo, unpackingTo } from './zips.ts';

/** Waits for any conversion. */
async function converted(admin: Agent, id: number) {
  const item = async () => (await admin.get(`/media/${id}`)).body.resource;
  await vi.waitUntil(async () => (await item()).status !== 'converting', { timeout: 300_000, interval: 200 });
  return item();
}

async function uploadWhole(admin: Agent, content: Buffer) {
  const reply = await upload(admin, 'file', content);
  if (reply.status === 200)
    expect(await converted(admin, reply.body.resource.id)).toMatchObject({ status: 'ready', failure: null });
  return reply;
}

const file = (content: (size: number) => Promise<Buffer> | Buffer, naming?: (limit: number) => string) =>
  atMost(
    ({ admin }) =>
      async (size) =>
        uploadWhole(admin, await content(size)),
    naming,
  );

/** The beginning of a video of this size, whose rest is a `free` box. */
function videoOf(size: number) {
  const box = Buffer.from('....free');
  box.writeUInt32BE(size - SMALL_MP4.length);
  return Buffer.concat([SMALL_MP4, box]);
}

/** These limits are for a conversion, which fails before it begins to encode. */
const video = (content: (size: number) => Promise<Buffer>) => ({
  ...faulted(({ admin }) => async (size) => {
    const { resource } = expectTaken(await upload(admin, 'file', await content(size)));
    return (await converted(admin, resource.id)).failure ?? undefined;
  }),
  possible: !!FFMPEG,
});

/** A PDF of flat pages, which are quick to draw. */
function stripsOf(pages: number) {
  const pdf = pdfOf(...list(pages, () => '0 0 0'));
  return Buffer.from(String(pdf).replaceAll('[0 0 160 90]', '[0 0 160 4]'));
}

const MJPEG = '-an -c:v mjpeg -pix_fmt yuvj444p';

export const media: Entries = {
  'LIMITS.mediaBytes': {
    async run(customer, limit) {
      const [{ admin }, cause] = [customer, new RegExp(`${limit / 1024 ** 3} GB`)];
      await expectRefused(customer, () => admin.post('/media/uploads', { name: 'a.mp4', size: limit + 1 }), cause);
      await expectRefused(customer, () => announceFile(admin, '/media/upload', 2 * limit), cause);
      expect(expectTaken(await uploadPadded(admin, videoOf(limit), limit)).resource.status).toBe('ready');
    },
  },
  'LIMITS.imagePixels': file(
    (pixels) =>
      picture('#000', 12_000, Math.ceil(pixels / 12_000))
        .png({ compressionLevel: 1 })
        .toBuffer(),
    inUnits(1e6, 'megapixels'),
  ),
  'LIMITS.imageSide': cutTo(({ admin, url }) => async (side) => {
    const { resource } = expectTaken(await uploadWhole(admin, await picture('red', side, 100).png().toBuffer()));
    const { media, urls } = (await admin.get('/previews', { media: resource.id })).body;
    return (await sharp((await admin.get(url + urls[media[0].files[0].hash])).body).metadata()).width;
  }),
  'LIMITS.pdfPages': file(stripsOf),
  'LIMITS.fontBytes': atMost(
    ({ admin }) =>
      (size) =>
        upload(admin, 'Squares.ttf', Buffer.concat([squaresFont()], size), '/fonts/upload'),
    inUnits(MEGABYTE, 'MB'),
  ),
  'LIMITS.officeBytes': {
    ...file((size) => paddedTo(fixture('quarters.pptx'), size), inUnits(MEGABYTE, 'MB')),
    possible: !!LIBREOFFICE,
  },
  'LIMITS.officeUnpackedBytes': {
    ...file((size) => unpackingTo(fixture('quarters.pptx'), size), inUnits(MEGABYTE, 'MB')),
    possible: !!LIBREOFFICE,
  },
  'VIDEO_LIMITS.side': video((side) => makeVideo('a.avi', `-vf scale=${side}:64,setsar=1 ${MJPEG}`, { rate: 2 })),
  'VIDEO_LIMITS.hours': video((hours) =>
    makeVideo('a.mkv', MJPEG, { width: 16, height: 16, seconds: hours * 3600, rate: 1 }),
  ),
};
