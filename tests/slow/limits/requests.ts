import { connect } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { expect } from 'vitest';
import { LIMITS } from '#contract/limits.ts';
import type { Customer } from './capped-server.ts';
import { manyDevices } from './devices.ts';
import {
  atMost,
  counted,
  cutTo,
  type Entries,
  expectRefused,
  expectTaken,
  inNew,
  inUnits,
  list,
  text,
} from './entry.ts';
import { announceJson } from './large-requests.ts';
import { directoryOf } from './sign-on.ts';

const filtered = (filter: (size: number) => string, naming?: RegExp) =>
  atMost(
    ({ admin }) =>
      (size) =>
        admin.get('/devices', { filter: filter(size) }),
    naming,
  );

/** Node counts the address, and the names and values of the headers. */
async function withHeaders(url: string, bytes: number) {
  const address = '/healthz?'.padEnd(bytes - 'HostaConnectionclose'.length - 1, 'x');
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(`GET ${address} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n`);
  const answer = await readText(socket);
  return { status: Number(answer.split(' ')[1]), body: answer };
}

async function tagsListed({ admin, create, copyNewest }: Customer, tags: number, query = {}) {
  await create('accountTags', { name: `Tag ${tags}` });
  copyNewest('tags', tags);
  return (await admin.get('/accountTags', query)).body.resources;
}

export const requests: Entries = {
  'LIMITS.textLength': inNew('layouts', (size) => ({ name: text(size) })),
  'LIMITS.urlLength': inNew('media', (size) => ({ url: 'https://example.com/'.padEnd(size, 'x') })),
  'LIMITS.idempotencyKeyLength': atMost(({ admin }) => (size) => {
    admin.headers['idempotency-key'] = text(size);
    return admin.post('/layouts', { name: 'Item' });
  }),
  'LIMITS.bodyBytes': {
    async run(customer, limit, key) {
      const { admin } = customer;
      const padded = (size: number) => admin.post('/layouts', '{"name":"Item"}'.padEnd(size));
      await atMost(() => padded, inUnits(1024, 'KB')).run(customer, limit, key);
      await expectRefused(customer, () => announceJson(admin, '/layouts', limit + 1), /KB/);
      const zones = Array(Math.floor(limit / 4)).fill(0);
      await expectRefused(customer, () => admin.post('/layouts', { name: 'Item', zones }), /zones|values/);
    },
  },
  'LIMITS.headerBytes': atMost(
    ({ url }) =>
      (size) =>
        withHeaders(url, size),
    /header size/,
  ),
  'LIMITS.bodyNesting': {
    async run(customer, limit, key) {
      // SCIM passes over fields that it does not know.
      const { call } = await directoryOf(customer);
      const nested = (depth: number) =>
        call('POST', '/Groups', `{"displayName":"Group","more":${'['.repeat(depth)}${']'.repeat(depth)}}`);
      await atMost(() => nested).run(customer, limit, key);
      await expectRefused(customer, () => nested(LIMITS.objectsPerBody - 1), /levels deep/);
    },
  },
  'LIMITS.objectsPerBody': atMost(async (customer) => {
    const { call } = await directoryOf(customer);
    return (size) => call('POST', '/Groups', { displayName: 'Group', more: Array(size - 2).fill({}) });
  }),
  'LIMITS.fieldsPerObject': atMost(async (customer) => {
    const { call } = await directoryOf(customer);
    const more = (size: number) => Object.fromEntries(list(size, (index) => [`field${index}`, 0]));
    return (size) => call('POST', '/Groups', JSON.stringify({ displayName: 'Group', more: more(size) }));
  }),

  'LIMITS.pageSize.default': {
    run: async (customer, limit) => expect(await tagsListed(customer, limit)).toHaveLength(limit),
  },
  'LIMITS.pageSize.max': {
    async run(customer, limit, key) {
      expect(await tagsListed(customer, limit, { limit })).toHaveLength(limit);
      await atMost(() => (size) => customer.admin.get('/accountTags', { limit: size })).run(customer, limit, key);
    },
  },
  'LIMITS.pinnedItems': {
    // The pages keep to it. The server's part is to take so many ids of nine digits.
    async run(customer, limit) {
      const folder = await customer.create('folders', { section: 'devices' });
      const ids = (await manyDevices(customer, limit)).map((id) => String(id).padEnd(9));
      const body = `{"operation":"patchMulti","data":{"folder":${folder}},"resources":[${ids}]}`;
      expectTaken(await customer.admin.post('/devices/operations', body));
      expect(customer.sql('select id from devices where folder_id = ?', folder)).toHaveLength(limit);
    },
  },
  'LIMITS.filterLength': filtered((size) => 'name co '.padEnd(size, '店')),
  'LIMITS.filterNesting': filtered((depth) => `${'('.repeat(depth)}id eq 1${')'.repeat(depth)}`, /nested too deeply/),
  'LIMITS.filterConditions': filtered((size) => list(size, () => 'id eq 1').join(' or '), /too many conditions/),
  'LIMITS.listsPerSection': counted(
    ({ admin }) =>
      (count) =>
        admin.post('/lists', { name: `List ${count}`, section: 'devices', filters: 'id eq 1' }),
    { table: 'lists' },
  ),
  'LIMITS.resultsPerSection': cutTo(({ admin, create }) => async (size) => {
    for (let count = 0; count < size; count++) await create('layouts', { name: `Of${size}` });
    return (await admin.get('/search', { search: `Of${size}` })).body.results.layouts.length;
  }),
};
