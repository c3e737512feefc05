import { expect } from 'vitest';
import { MEGABYTE, SECOND } from '#contract/constants.ts';
import { screenShowing } from '../../support/plugins.ts';
import { FULL, plainImage } from '../../support/publishing.ts';
import type { Customer } from './capped-server.ts';
import { manyDevices } from './devices.ts';
import { atMost, cutTo, type Entries, faulted, inNew, inUnits, list } from './entry.ts';
import { wordsOf } from './services.ts';

/** A screen with an ad unit. */
export async function placement({ admin, site, id: account, create, change }: Customer) {
  const service_id = await create('services', { type: 'hivestack', url: site.url });
  const id = await create('hivestack', { service_id });
  const screen = await screenShowing(admin, 'hivestack', id);
  await change('hivestack', id, { units: [{ device_id: screen.id, unit: `unit${account}` }] });
  site.pages['/ad.png'] = await plainImage('red');

  function ask(vast: string) {
    site.pages[`/nirvana/api/v1/units/schedulevast/unit${account}`] = vast;
    return screen.act('next', { width: 1920, height: 1080 });
  }
  return {
    ask,
    async faultOf(vast: string) {
      const { ad } = (await ask(vast)).body;
      return ad ? undefined : (wordsOf((await admin.get(`/hivestack/${id}/activity`)).body.units[0].fault) ?? 'No ad');
    },
  };
}

type Answer = (site: Customer['site'], size: number) => string | Promise<string>;

const served = (answer: Answer, naming?: Parameters<typeof faulted>[1], step?: number) =>
  faulted(
    async (customer) => {
      const { faultOf } = await placement(customer);
      return async (size) => faultOf(await answer(customer.site, size));
    },
    naming,
    step,
  );

const lasting: Answer = (site, seconds) =>
  site.inline('ad', { duration: new Date(seconds * SECOND).toISOString().slice(11, 19) });

function showing(site: Customer['site'], content: Buffer, name: number) {
  site.pages[`/ad/${name}`] = content;
  return site.inline('ad', { file: `/ad/${name}` });
}

export const ads: Entries = {
  'AD_LIMITS.units': atMost(async (customer, limit) => {
    const units = (await manyDevices(customer, limit + 1)).map((device_id) => ({ device_id, unit: `u${device_id}` }));
    return (size) => customer.admin.post('/hivestack', { name: 'Item', units: units.slice(0, size) });
  }),
  'AD_LIMITS.gap': inNew('layouts', (gap) => ({ zones: [{ ...FULL, kind: 'hivestack', gap }] })),
  'AD_LIMITS.vastBytes': served((site, size) => site.inline('ad').padEnd(size), inUnits(MEGABYTE, 'MB')),
  'AD_LIMITS.vastTags': served((site, tags) =>
    site.inline('ad', { more: '<a/>'.repeat(tags - site.inline('ad').match(/</g).length) }),
  ),
  'AD_LIMITS.wrappers': served((site, wrappers) => {
    site.pages['/wrapped/0'] = site.inline('ad');
    for (let left = 1; left <= wrappers; left++)
      site.pages[`/wrapped/${left}`] = site.wrapper('wrapper', `/wrapped/${left - 1}`);
    return site.pages[`/wrapped/${wrappers}`] as string;
  }, /too many other ad servers/),
  'AD_LIMITS.trackers': cutTo(async (customer) => {
    const [{ site, sql }, { ask }] = [customer, await placement(customer)];
    return async (size) => {
      const more = list(size - 1, (index) => `<Impression>${site.url}/track?${index}</Impression>`).join('');
      const { ad } = (await ask(site.inline('ad', { more }))).body;
      return JSON.parse(sql('select trackers from ads where id = ?', ad.id)[0].trackers).impressions.length;
    };
  }),
  // A longer address is passed over, and this ad has no other file.
  'AD_LIMITS.addressLength': served(
    (site, size) => site.inline('ad', { file: '/ad.png?'.padEnd(size - site.url.length, 'x') }),
    /has no MP4/,
  ),
  'AD_LIMITS.seconds.min': served(lasting, undefined, -1),
  'AD_LIMITS.seconds.max': served(lasting),
  'AD_LIMITS.creativeBytes': served(
    async (site, size) => showing(site, Buffer.concat([await plainImage('red')], size), size),
    inUnits(MEGABYTE, 'MB'),
  ),
  'AD_LIMITS.creativePixels': served(
    async (site, pixels) => showing(site, await plainImage('red', 4096, Math.ceil(pixels / 4096)), pixels),
    /too many pixels/,
  ),
  'AD_LIMITS.creativeBytesPerAccount': {
    async run(customer, limit) {
      const [{ site, sql, id }, { faultOf }] = [customer, await placement(customer)];
      const faultOfNew = async (width: number) => faultOf(showing(site, await plainImage('red', width), width));
      await faultOfNew(1);
      sql('update ad_creatives set size = ? where key like ?', limit - 1, `ads/${id}/%`);
      expect([await faultOfNew(2), await faultOfNew(3)]).toEqual([undefined, expect.stringMatching(/is full/)]);
    },
  },
};
