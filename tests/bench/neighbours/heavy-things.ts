import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { DAY } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Agent } from '../../support/agent.ts';
import { FFMPEG } from '../../support/converters.ts';
import type { outsideSite } from '../../support/outside-site.ts';
import { publisher } from '../../support/publishing.ts';
import { makeVideo } from '../../support/videos.ts';
import { DEVICES, type Holdings } from './heavy-account.ts';
import { filteredShapes, fullCalendar, longPdf, photo } from './heavy-files.ts';

/** One go at it. `signal` aborts when the measurement has lasted long enough. */
export type Round = (round: number, signal: AbortSignal) => Promise<unknown>;

interface HeavyThing {
  name: string;
  /** Makes its files before the measurement begins. */
  prepare(): Round | Promise<Round>;
}

export async function heavyThings(admin: Agent, holdings: Holdings, outside: Awaited<ReturnType<typeof outsideSite>>) {
  const content = publisher(admin);
  const authorization = `Bearer ${(await admin.post('/tokens', { name: 'Bench' })).body.token}`;

  async function call(path: string, init: RequestInit = {}, expected = [200]) {
    const headers = { authorization, ...(typeof init.body === 'string' && { 'content-type': 'application/json' }) };
    const reply = await fetch(`${admin.url}/spa/api${path}`, { method: init.body ? 'POST' : 'GET', headers, ...init });
    if (!expected.includes(reply.status)) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
    return reply;
  }
  const post = async (path: string, body: object): Promise<any> =>
    (await call(path, { body: JSON.stringify(body) })).json();
  const discard = (reply: Response) => Readable.fromWeb(reply.body as any).forEach(() => {});
  const operate = (operation: string, data: object) => post('/devices/operations', { operation, data, selection: {} });

  function formOf(name: string, file: Buffer | string) {
    const form = new FormData();
    form.set('file', new Blob([file]), name);
    return form;
  }

  function uploads(count: number, name: string, file: Buffer | string, expected?: number[]): Round {
    const send = (signal: AbortSignal) =>
      call('/media/upload', { body: formOf(name, file), signal }, expected).then(discard);
    return (_, signal) => Promise.all(Array.from({ length: count }, () => send(signal)));
  }

  async function converting(): Promise<Round> {
    const clip = { width: 1920, height: 1080, rate: 30, seconds: 6 };
    const film = await makeVideo('a.avi', '-vf noise=alls=12:allf=t -c:v mpeg4 -b:v 20M', clip);
    return async () => {
      const id = await content.upload('film.avi', film);
      while ((await admin.get(`/media/${id}`)).body.resource.status === 'converting') await setTimeout(250);
    };
  }

  const things: HeavyThing[] = [
    { name: 'Four photos of 24 megapixels', prepare: async () => uploads(4, 'a.jpg', await photo(6000, 4000)) },
    {
      name: 'A photo of 120 megapixels',
      prepare: async () => uploads(1, 'a.jpg', await photo(12_000, LIMITS.imagePixels / 12_000)),
    },
    {
      name: 'Four SVGs of 2,000 filtered shapes',
      prepare: () => uploads(4, 'a.svg', filteredShapes(2000), [200, 413]),
    },
    { name: 'Six PDFs of 200 pages', prepare: () => uploads(6, 'a.pdf', longPdf()) },
    ...(FFMPEG ? [{ name: 'Converting video', prepare: converting }] : []),
    {
      name: 'A calendar of 5 MB',
      async prepare() {
        const editions = [fullCalendar(0), fullCalendar(1)];
        const id = await content.create('services', { type: 'calendar', url: `${outside.url}/room.ics` });
        return async (round) => {
          outside.pages['/room.ics'] = editions[round % 2];
          const { fault } = (await post(`/services/${id}/poll`, {})).resource;
          if (fault) throw new Error(`The calendar was refused: ${fault.text}`);
        };
      },
    },
    {
      name: '400 days of 200 schedules',
      prepare() {
        const [from, to] = [0, LIMITS.timelineDays].map((days) => new Date(2e12 + days * DAY).toISOString());
        return () =>
          call(`/channels/${holdings.scheduled}/timeline?from=${from}&to=${to}&timezone=Europe/Berlin`).then(discard);
      },
    },
    {
      name: '900 KB of empty items',
      prepare() {
        const body = JSON.stringify({ name: 'Empty', items: Array(300_000).fill({}) });
        return () => call('/playlists', { body }, [400]).then(discard);
      },
    },
    {
      name: 'Listing 1,000 full layouts',
      prepare: () => (_, signal) => call('/layouts?limit=1000', { signal }).then(discard),
    },
    {
      name: 'Publishing 1,000 channels',
      prepare: () => async (round) => {
        await content.change('layouts', holdings.shared, { background: `#${String(round).padStart(6, '0')}` });
        await post('/channels/operations', { operation: 'publish', resources: holdings.channels });
      },
    },
    {
      name: 'Filtering all devices',
      prepare() {
        const filter = Array.from({ length: LIMITS.filterConditions }, (_, index) => `name co "x${index}"`).join(
          ' or ',
        );
        return () => call(`/devices?${new URLSearchParams({ filter })}`).then(discard);
      },
    },
    {
      name: 'Tagging all devices',
      prepare: () => (round) => operate('tags', { type: round % 2 ? 'remove' : 'add', tags: ['Sale'] }),
    },
    {
      name: 'Exporting all devices',
      prepare: () => async () => discard(await fetch((await operate('export', { format: 'csv' })).url)),
    },
    {
      name: 'Importing all devices',
      async prepare() {
        const { ids } = (await (await call('/devices/ids?filter=id gt 0')).json()) as { ids: number[] };
        if (ids.length !== DEVICES) throw new Error(`There are ${ids.length} devices.`);
        return async (round) => {
          const sheet = `id,name\n${ids.map((id) => `${id},Screen ${round}-${id}`).join('\n')}`;
          await call('/devices/import', { body: formOf('devices.csv', sheet) }).then(discard);
        };
      },
    },
  ];
  return things.filter(({ name }) => new RegExp(process.env.ONLY ?? '', 'i').test(name));
}
