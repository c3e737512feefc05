import { z } from 'zod';
import { THUMBNAIL } from '#contract/commands.ts';
import { API_BASE } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Device } from '#contract/schemas/device.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { imageWorker } from '#server/kernel/files/images.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { checkSignedName, signName } from '#server/kernel/platform/signed-names.ts';
import { disconnectSignal } from '#server/kernel/sections/progress.ts';
import { readDeviceFile, storeDeviceFile } from './files.ts';
import type { Screen } from './screens.ts';

const IMAGE_PATH = '/image/new/cloud';

/** Only the end counts, so that `url` may also be a device's whole `screenshot` address. */
const SIGNED = /screenshots\/(\d+)\/.*$/;

/** The fields of a device that tell of its screenshot. */
export function screenshotFields(
  platform: Platform,
  deviceId: number,
  storedAt: number | null,
): Pick<Device, 'screenshot' | 'screenshot_at'> {
  if (storedAt === null) return { screenshot: null, screenshot_at: null };

  return {
    screenshot: `${API_BASE}${IMAGE_PATH}?url=${signName(platform, `screenshots/${deviceId}/${storedAt}`)}`,
    screenshot_at: isoInstant(storedAt),
  };
}

export async function storeScreenshot(
  platform: Platform,
  { id, account_id }: Screen,
  path: string,
  signal: AbortSignal,
): Promise<void> {
  const { screenshotSide: width } = LIMITS;
  const resizing = { width, height: width, fit: 'inside', withoutEnlargement: true, quality: 85 } as const;
  // A whole fleet may send at once, and the thumbnails that someone is looking at must not wait for that.
  const content = await imageWorker.run('asJpeg', [path, resizing], {
    account: account_id,
    signal,
    lane: 'screenshots',
  });
  if (!content) throw new Refusal(415, 'not_a_screenshot');
  const storedAt = await storeDeviceFile(platform, id, 'screenshot', content);
  platform.bus.publish('screenshot', { account: account_id, id, ...screenshotFields(platform, id, storedAt) });
}

const side = z.coerce.number().int().min(1).max(LIMITS.screenshotSide).optional();
const ignored = z.string().optional().describe('Ignored: `url` says it all.');

export const imageRoute: Route = route({
  method: 'GET',
  path: IMAGE_PATH,
  summary: "A stored image as JPEG, by the signed `url` in a device's `screenshot`. Nothing is fetched from elsewhere",
  produces: ['image/jpeg'],
  access: 'open',
  query: z.object({
    url: z.string().max(LIMITS.urlLength),
    resize: z.stringbool().optional().describe(`With neither \`w\` nor \`h\`: ${THUMBNAIL.size} pixels square.`),
    w: side,
    h: side,
    fit: z.enum(['cover', 'crop', 'contain', 'inside', 'fill']).default('cover'),
    q: z.coerce.number().int().min(1).max(100).optional(),
    id: ignored,
    mime: ignored,
    storage: ignored,
  }),
  async handle(platform, { query: { url, resize, w, h, fit, q }, reply }) {
    const [signed = '', deviceId] = SIGNED.exec(url) ?? [];
    const caching = checkSignedName(platform, signed);
    const file = caching && (await readDeviceFile(platform, Number(deviceId), 'screenshot'));
    if (!file) throw notFound();

    const [width, height] = resize && !w && !h ? [THUMBNAIL.size, THUMBNAIL.size] : [w, h];
    const resizing = {
      width,
      height,
      fit: fit === 'crop' ? 'cover' : fit,
      withoutEnlargement: !width || !height,
      quality: q,
    } as const;
    const claim = { account: file.account_id, signal: disconnectSignal({ reply }) };
    const content =
      resize !== false && (width || height)
        ? await imageWorker.run('asJpeg', [file.content, resizing], claim)
        : file.content;
    if (!content) throw notFound();
    return reply.header('cache-control', caching).type('image/jpeg').send(content);
  },
});
