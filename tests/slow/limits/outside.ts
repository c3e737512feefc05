import type { ServerResponse } from 'node:http';
import { expect, vi } from 'vitest';
import { MEGABYTE, SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { named } from '../../support/people.ts';
import { FULL } from '../../support/publishing.ts';
import type { Customer } from './capped-server.ts';
import { atMost, counted, cutTo, type Entries, expectTaken, faulted, inUnits, text } from './entry.ts';
import { serviceOf } from './services.ts';

const NEVER = () => {};
const feed = ({ site }: Customer) => ({ type: 'feed', url: `${site.url}/missing` });

async function webhookOf({ admin, site, id }: Customer) {
  const path = `/hook/${id}`;
  const { resource } = expectTaken(await admin.post('/webhooks', { url: site.url + path, events: ['user.created'] }));
  return {
    id: resource.id,
    path,
    test: async () => (await admin.post(`/webhooks/${resource.id}/test`)).body.resource.last_attempt,
  };
}

/** Makes so many deliveries due at once, and gives the receiver's responses as the requests arrive. */
async function deliveries(customer: Customer, count: number, answer: (response: ServerResponse) => void) {
  const { admin, site, sql, id, roleId } = customer;
  const [webhook, arrived] = [await webhookOf(customer), []];
  site.pages[webhook.path] = (_, response) => response.writeHead(410).end();
  for (let user = 0; user < count; user++)
    await admin.post('/users', { ...named(`${user}-of-${id}@example.org`), role_id: roleId });
  const waiting = () => sql("select id from deliveries where webhook_id = ? and status = 'pending'", webhook.id);
  const isPaused = async () => (await admin.get(`/webhooks/${webhook.id}`)).body.resource.status === 'paused';
  await vi.waitUntil(async () => waiting().length === count && (await isPaused()), 20_000);

  site.pages[webhook.path] = (_, response) => {
    arrived.push(response);
    answer(response);
  };
  const resumed = performance.now();
  expectTaken(await admin.post(`/webhooks/${webhook.id}/resume`));
  return { arrived: arrived as ServerResponse[], resumed };
}

export const outside: Entries = {
  'LIMITS.servicesPerAccount': counted(
    (customer) => (count) => customer.admin.post('/services', { name: `Feed ${count}`, ...feed(customer) }),
    { table: 'services' },
  ),
  'LIMITS.secretLength': atMost(
    (customer) => (size) =>
      customer.admin.post('/services', {
        name: 'Feed',
        ...feed(customer),
        authorisation: { type: 'bearer', secret: text(size) },
      }),
  ),
  'LIMITS.fetchBytes': {
    async run(customer, limit, key) {
      const faultOf = await serviceOf(customer, 'feed');
      const padded = (size: number) => faultOf('[{"a":1}]'.padEnd(size));
      await faulted(() => padded, inUnits(MEGABYTE, 'MB')).run(customer, limit, key);
      const chunk = Buffer.alloc(MEGABYTE, 'a');
      const endless = (_, response) => response.on('drain', () => response.write(chunk)).write(chunk);
      expect(await faultOf(endless)).toMatch(/larger than/);
    },
  },
  'LIMITS.fetchRedirects': faulted(async (customer) => {
    const faultOf = await serviceOf(customer, 'feed');
    return (redirects) =>
      faultOf(({ url }, response) => {
        const done = Number(url.split('?')[1] ?? 0);
        if (done < redirects) response.writeHead(302, { location: `?${done + 1}` });
        response.end('[{"a":1}]');
      });
  }, /redirects too often/),
  'LIMITS.fetchSeconds': {
    waits: true,
    async run(customer, limit) {
      expect(await (await serviceOf(customer, 'feed'))(NEVER)).toContain(`did not answer within ${limit} s`);
    },
  },

  'LIMITS.pageCheckSeconds': {
    waits: true,
    async run({ admin, site }, limit) {
      site.pages['/silent'] = NEVER;
      const began = performance.now();
      expect((await admin.post('/pages/check', { url: `${site.url}/silent` })).body.page_fault).toBeNull();
      // A timer may fire a millisecond early.
      expect(performance.now() - began).toBeGreaterThanOrEqual(limit * SECOND - 1);
    },
  },
  'LIMITS.pageChecksAtOnce': {
    async run({ site, id, create, publish, layout, sql, copyNewest }, limit) {
      site.pages['/page'] = '';
      await create('media', { url: `${site.url}/page?` });
      copyNewest('media', limit, { url: 'url || n' });
      // From now on no check ends, so all that the publish asks for stay in the queue.
      site.pages['/page'] = NEVER;
      const items = sql('select id as media_id from media where account_id = ?', id);
      const zones = [];
      while (items.length > 0) {
        const playlist_id = await create('playlists', { items: items.splice(0, LIMITS.itemsPerPlaylist) });
        zones.push({ ...FULL, kind: 'playlist', playlist_id });
      }
      await publish(await create('channels', { layout_id: await layout(...zones) }));
      expect(sql("delete from tasks where name = 'check page' and for_account = ? returning id", id)).toHaveLength(
        limit,
      );
    },
  },

  'LIMITS.webhooksPerAccount': counted(
    ({ admin, site }) =>
      () =>
        admin.post('/webhooks', { url: `${site.url}/missing`, events: ['user.created'] }),
  ),
  'LIMITS.webhookAnswerBytes': cutTo(async (customer) => {
    const { path, test } = await webhookOf(customer);
    return async (size) => {
      customer.site.pages[path] = text(size);
      return (await test()).body.length;
    };
  }),
  'LIMITS.webhookSeconds': {
    waits: true,
    async run(customer, limit) {
      const { path, test } = await webhookOf(customer);
      customer.site.pages[path] = NEVER;
      expect((await test()).error).toContain(`did not answer within ${limit} s`);
    },
  },
  'LIMITS.webhookRequestsAtOnce': {
    waits: true,
    async run(customer, limit) {
      const { arrived } = await deliveries(customer, limit + 1, NEVER);
      // Only when the server has given up on one is there room for the last.
      await vi.waitUntil(() => arrived.length > limit, 50_000);
      expect(arrived.slice(0, limit).some(({ destroyed }) => destroyed)).toBe(true);
    },
  },
  'LIMITS.webhookRequestsPerSecond': {
    async run(customer, limit) {
      const count = 40;
      const { arrived, resumed } = await deliveries(customer, count, (response) => response.end());
      await expect.poll(() => arrived.length, { interval: 1 }).toBe(count);
      // A timer may fire a millisecond early.
      expect(performance.now() - resumed).toBeGreaterThan((count - 1) * (SECOND / limit - 1));
    },
  },
};
