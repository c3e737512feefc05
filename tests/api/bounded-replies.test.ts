import { get, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { DAY } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { timeline } from '#domain/timeline.ts';
import { layoutsSection } from '#server/modules/library/index.ts';
import type { Agent } from '../support/agent.ts';
import { daily, FULL, publisher } from '../support/publishing.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
let admin: Agent;
let content: ReturnType<typeof publisher>;
let authorization: string;
beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
  authorization = `Bearer ${(await admin.post('/tokens', { name: 'Reader' })).body.token}`;
});
afterEach(() => void vi.restoreAllMocks());

describe('layouts at their limits', () => {
  /** Far more than the sockets' buffers hold. */
  const COUNT = 50;
  const zones = Array(LIMITS.zonesPerLayout).fill({ ...FULL, kind: 'text', text: '€'.repeat(LIMITS.zoneTextLength) });
  const ids: number[] = [];
  beforeAll(async () => {
    while (ids.length < COUNT) ids.push(await content.create('layouts', { name: 'Full', zones }));
  }, 120_000);

  test.each([
    ['resources', () => '/layouts?search=Full&direction=asc&limit=1000'],
    ['layouts', () => `/previews?layouts=${ids}`],
  ])('are read one by one as the client takes its %s, and it holds up no change', async (field, path) => {
    const load = vi.spyOn(
      field === 'layouts' ? layoutsSection : world.server.platform.registry.sections.layouts,
      'load',
    );
    const unread = await new Promise<IncomingMessage>((resolve) =>
      get(`${world.url}/spa/api${path()}`, { headers: { authorization } }, resolve),
    );
    await content.create('playlists', {});
    expect(load.mock.calls.length).toBeLessThan(COUNT);

    const items = (await json(unread))[field];
    expect(items.map(({ id }) => id)).toEqual(ids);
    expect(items.at(-1).zones).toMatchObject(zones);
    expect(load.mock.calls.map(([, batch]) => batch.length)).toEqual(Array(COUNT).fill(1));
  });

  test('come without their zones where those are only counted', async () => {
    const { body, headers } = await admin.get('/layouts', { search: 'Full', limit: 3, counted: 'zones,name,none' });
    expect(body.resources[0]).toMatchObject({ name: 'Full', zones: [] });
    expect(body.resources[0].counts).toEqual({ zones: LIMITS.zonesPerLayout });
    expect(Number(headers.get('content-length'))).toBeLessThan(2000);
  });

  test('leave an operation safe to repeat', async () => {
    const tag = () =>
      fetch(`${world.url}/spa/api/layouts/operations`, {
        method: 'POST',
        headers: { authorization, 'content-type': 'application/json', 'idempotency-key': 'once' },
        body: JSON.stringify({ operation: 'tags', resources: ids, data: { type: 'add', tags: ['Large'] } }),
      });
    const first = await (await tag()).json();
    const second = await tag();
    expect([second.headers.get('idempotent-replayed'), await second.json()]).toEqual(['true', first]);
    expect(first.count).toBe(COUNT);
    expect(first.resources.length).toBeLessThan(COUNT);
  });
});

test('a long timeline comes from a worker as it would from the rules', async () => {
  const layout = await content.layout();
  const schedules = Array.from({ length: 10 }, (_, hour) => daily(layout, `1${hour}:00`, `1${hour}:30`));
  const channel = (await admin.post('/channels', { name: 'Busy', schedules })).body.resource;
  const iso = (time: number) => new Date(time).toISOString();
  const [from, to, timezone] = [2e12, 2e12 + LIMITS.timelineDays * DAY, 'Europe/Berlin'];
  const scratch = vi.spyOn(world.server.platform.storage, 'withScratch');

  const { body } = await admin.get(`/channels/${channel.id}/timeline`, { from: iso(from), to: iso(to), timezone });
  expect(scratch).toHaveBeenCalled();
  expect(body.resources).toEqual(
    timeline(channel, timezone, from, to).map((span) => ({ ...span, start: iso(span.start), end: iso(span.end) })),
  );
});

test('a body of many empty items or many fields is refused by its limit', async () => {
  const empty = (count: number) => admin.post('/playlists', { name: 'Empty', items: Array(count).fill({}) });
  expect((await empty(300_000)).body.message).toBe('The request holds more than 50,000 objects and lists.');
  const items = await empty(LIMITS.objectsPerBody - 2);
  expect(items.body.errors).toEqual({ items: [expect.stringContaining('500')] });
  const fields = Object.fromEntries(Array.from({ length: LIMITS.fieldsPerObject + 1 }, (_, at) => [`f${at}`, 0]));
  expect((await admin.post('/playlists', fields)).body.errors).toEqual({ body: [expect.stringMatching(/1,?000/)] });
});
