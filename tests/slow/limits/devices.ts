import sharp from 'sharp';
import { expect } from 'vitest';
import { DAY } from '#contract/constants.ts';
import { capableScreen, picture } from '../../support/commands.ts';
import { newScreen, pairedScreen, register } from '../../support/screen.ts';
import type { Customer } from './capped-server.ts';
import { atMost, counted, cutTo, type Entries, expectTaken, inUnits, list, text } from './entry.ts';

const inDevice = (fields: (size: number) => object) =>
  atMost(async ({ admin }) => {
    const { id } = await pairedScreen(admin);
    return (size) => admin.call('PUT', `/devices/${id}`, fields(size));
  });

const fromScreen = (kind: string, beginning: () => Promise<Buffer> | Buffer) =>
  atMost(
    async ({ admin }) => {
      const [screen, content] = [await capableScreen(admin), await beginning()];
      return (size) => screen.upload(kind, Buffer.concat([content], size));
    },
    inUnits(1024, 'KB'),
  );

export async function manyDevices({ admin, id, copyNewest, sql }: Customer, count: number): Promise<number[]> {
  await pairedScreen(admin);
  copyNewest('devices', count - 1, { online: '0' });
  return sql('select id from devices where account_id = ?', id).map((row) => row.id);
}

export function play(index: number) {
  const shown = { media_id: 1, media_name: 'Poster', layout_id: 1, layout_name: 'Lobby' };
  return { zone: 0, started_at: Date.now() - (index + 1) * 1000, duration: 1000, ...shown };
}

const addAlert = ({ admin, userId }: Customer, fields = {}) =>
  admin.post('/alerts', { name: 'Watch', users: [userId], ...fields });

const inViewsTest = (title: string) => ({ test: { file: 'tests/api/device-views.test.ts', title } });

export const devices: Entries = {
  'LIMITS.codesPerRequest': atMost(async ({ admin, url, copyNewest }, limit) => {
    await newScreen(url);
    copyNewest('pairings', limit + 1, { code: "printf('AA%04d', n)" });
    return (size) => register(admin, ...list(size, (index) => `AA${String(index + 1).padStart(4, '0')}`));
  }),
  'LIMITS.addressLength': inDevice((size) => ({ address: text(size) })),
  'LIMITS.notesLength': inDevice((size) => ({ notes: text(size) })),
  'LIMITS.deviceFields': counted(
    ({ admin }) =>
      (count) =>
        admin.post('/device-fields', { key: `f${count}`, name: `Field ${count}` }),
  ),
  'LIMITS.deviceFieldKeyLength': atMost(
    ({ admin }) =>
      (size) =>
        admin.post('/device-fields', { key: 'k'.repeat(size), name: `Field ${size}` }),
  ),
  'LIMITS.deviceFieldValueLength': atMost(async ({ admin }) => {
    const { id } = await pairedScreen(admin);
    await admin.post('/device-fields', { key: 'store', name: 'Store' });
    return (size) => admin.call('PUT', `/devices/${id}`, { fields: { store: text(size) } });
  }),
  'LIMITS.tagsPerItem': inDevice((size) => ({ tags: list(size, (index) => `Tag ${index}`) })),
  'LIMITS.rulesPerDevice': inDevice((size) => ({
    reboot_schedule: list(size, (index) => ({ hour: index % 24, minute: index % 60, days: [1] })),
  })),

  'LIMITS.screenshotBytes': fromScreen('screenshot', picture),
  'LIMITS.logBytes': fromScreen('log', () => Buffer.from('Started')),
  'LIMITS.screenshotSide': cutTo(async ({ admin, url }) => {
    const screen = await capableScreen(admin);
    return async (side) => {
      expectTaken(await screen.upload('screenshot', await picture('red', side, 100)));
      const { body } = await admin.get(url + (await admin.device(screen.id)).screenshot);
      return (await sharp(body).metadata()).width;
    };
  }),
  'LIMITS.picturesAtOnce': inViewsTest('pictures are limited, in a call and in a minute'),
  'RATES.picturesPerAccount': inViewsTest('pictures are limited, in a call and in a minute'),
  'LIMITS.picturePauseSeconds': inViewsTest('a screen is asked for one picture however many pages want it'),
  'LIMITS.mapCells': inViewsTest('devices closer than a cell of the grid are one cluster'),
  'LIMITS.commandsPerSync': {
    async run({ admin, copyNewest }, limit) {
      const screen = await capableScreen(admin);
      await admin.operate('command', [screen.id], { command: 'logs' });
      copyNewest('commands', limit);
      expect([(await screen.collect()).length, (await screen.collect()).length]).toEqual([limit, 1]);
    },
  },

  'LIMITS.playsPerRequest': atMost(async ({ admin }) => {
    const screen = await pairedScreen(admin);
    return (size) => screen.post('/plays', screen.secret, { plays: list(size, play) });
  }),
  'LIMITS.reportDays': atMost(({ admin }) => (days) => {
    const [from, to] = [days - 1, 0].map((ago) => new Date(Date.now() - ago * DAY).toISOString().slice(0, 10));
    return admin.get('/reports/summary', { from, to });
  }),

  'LIMITS.alertsPerAccount': counted((customer) => (count) => addAlert(customer, { name: `Watch ${count}` }), {
    table: 'alerts',
  }),
  'LIMITS.usersPerAlert': atMost((customer, limit) => {
    customer.copyNewest('users', limit, { email: "n || '-' || email" });
    const users = customer.sql('select id from users where account_id = ?', customer.id).map(({ id }) => id);
    return (size) => addAlert(customer, { users: users.slice(0, size) });
  }),
  'LIMITS.devicesPerAlert': atMost(async (customer, limit) => {
    const ids = await manyDevices(customer, limit + 1);
    return (size) => addAlert(customer, { devices: { resources: ids.slice(0, size) } });
  }),
  'LIMITS.notificationsPerUser': {
    async run({ admin, owner, id, userId, sql, copyNewest }, limit) {
      const ids = () => sql('select id from notifications where user_id = ? order by id', userId).map((row) => row.id);
      async function notify(domain: string) {
        const request = expectTaken(await admin.post('/brand/domains', { domain })).resource;
        expectTaken(await owner.post(`/domains/${request.id}/refuse`, { reason: 'No' }));
      }
      await admin.call('PUT', '/brand', { product_name: 'Signs' });
      await notify(`a${id}.signs.test`);
      copyNewest('notifications', limit - 2);
      await notify(`b${id}.signs.test`);
      const full = ids();
      await notify(`c${id}.signs.test`);
      expect([full.length, ids()]).toEqual([limit, [...full.slice(1), expect.any(Number)]]);
    },
  },
};
