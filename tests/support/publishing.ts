import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import type { Agent, Reply } from './agent.ts';

export const FULL = { x: 0, y: 0, width: 1920, height: 1080 };
export const LEFT = { ...FULL, width: 960 };
export const RIGHT = { ...LEFT, x: 960 };

export function plainImage(colour: string, width = 64, height = 36) {
  return sharp({ create: { width, height, channels: 3, background: colour } })
    .png()
    .toBuffer();
}

export function mediaFixture(name: string) {
  return readFileSync(`tests/fixtures/media/${name}`);
}

/** A schedule for every day, from one `HH:mm` to another. A layout of null switches the screen off. */
export function daily(layout: number | null, from: string, to: string) {
  return {
    schedule_name: `From ${from}`,
    schedule_layout_id: layout,
    schedule_screen: layout === null ? 'off' : 'on',
    schedule_start_time: from,
    schedule_end_time: to,
    recurrence_frequency: 'days',
    recurrence_count: 1,
    recurrence_start_date: '2020-01-01',
  };
}

async function resourceOf(call: Promise<Reply>) {
  const { status, body } = await call;
  if (status !== 200) throw new Error(`${status}: ${JSON.stringify(body)}`);
  return body.resource;
}

/** Sets content up through the API. What makes an item gives its id, and a refusal throws. */
export function publisher(api: Agent) {
  const create = async (section: string, fields: object): Promise<number> =>
    (await resourceOf(api.post(`/${section}`, { name: 'Untitled', ...fields }))).id;

  async function upload(name: string, bytes: Uint8Array): Promise<number> {
    const form = new FormData();
    form.set('file', new Blob([new Uint8Array(bytes)]), name);
    return (await resourceOf(api.post('/media/upload', form))).id;
  }

  const change = (section: string, id: number, fields: object) =>
    resourceOf(api.call('PUT', `/${section}/${id}`, fields));
  const layout = (...zones: object[]) => create('layouts', { width: 1920, height: 1080, background: '#000000', zones });

  return {
    create,
    upload,
    change,
    layout,
    image: async (colour: string) => upload(`${colour}.png`, await plainImage(colour)),
    video: (name = 'blue-with-tone.mp4') => upload(name, mediaFixture(name)),
    /** Null is a video's own length. */
    playlist: (media: number[], duration: number | null, transition = 'none') =>
      create('playlists', { items: media.map((media_id) => ({ media_id, duration, transition })) }),
    /** A layout that one media item fills. */
    fullScreen: (media_id: number) => layout({ kind: 'media', ...FULL, media_id, fit: 'fill' }),
    async publish(channel: number, fields?: object) {
      if (fields) await change('channels', channel, fields);
      return resourceOf(api.post(`/channels/${channel}/publish`));
    },
  };
}
