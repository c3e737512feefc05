import { expect } from 'vitest';
import { vast } from '../../support/ad-server.ts';
import { Agent } from '../../support/agent.ts';
import { capableScreen } from '../../support/commands.ts';
import { enrolAuthenticator, register as signUp } from '../../support/guest.ts';
import { named } from '../../support/people.ts';
import { register } from '../../support/screen.ts';
import { placement } from './ads.ts';
import type { Customer } from './capped-server.ts';
import { play } from './devices.ts';
import { type Entries, expectTaken, type Outcome, rate } from './entry.ts';
import { phoneForm } from './forms.ts';

/** For a call that needs nothing set up. */
const simple = (call: (customer: Customer, count: number) => Promise<Outcome>, status?: number) =>
  rate((customer) => (count) => call(customer, count), status);

const guest = ({ url }: Customer) => new Agent(url);
const address = ({ id }: Customer, count: number) => `person${count}-of-${id}@example.org`;
const remind = (customer: Customer, email: string) => guest(customer).post('/auth/password/remind', { email });

async function adRequest(customer: Customer) {
  const { ask } = await placement(customer);
  return () => ask(vast());
}

const phoneAnswer = async (customer: Customer) => (await phoneForm(customer)).answer;

export const rates: Entries = {
  'RATES.failedSignInsPerClient': simple((customer) => guest(customer).login('nobody@example.org'), 404),
  'RATES.signOnsPerClient': simple((customer) => guest(customer).get(`${customer.url}/sso/nobody`), 302),
  'RATES.wrongCodesPerUser': rate(async (customer) => {
    await enrolAuthenticator(customer.admin, Date.now());
    const agent = await guest(customer).signIn(customer.email);
    return () => agent.post('/auth/twofa/submit', { code: 'wrong-recovery-code' });
  }, 422),
  'RATES.mailsPerAddress': simple((customer) => remind(customer, customer.email)),
  'RATES.mailsPerClient': simple((customer, count) => remind(customer, address(customer, count))),
  'RATES.registrationsPerClient': simple((customer, count) => signUp(guest(customer), address(customer, count))),

  'RATES.unknownCodesPerAccount': simple(({ admin }) => register(admin, 'ZZZ100'), 404),
  'RATES.geocodingPerAccount': rate(({ admin, site }) => {
    site.pages['/geocode'] = (_, response) =>
      response.writeHead(200, { 'content-type': 'application/json' }).end('{"status":"ZERO_RESULTS"}');
    return () => admin.get('/geocode', { address: 'Nowhere' });
  }),
  'RATES.domainRequestsPerAccount': rate(async ({ admin }) => {
    await admin.call('PUT', '/brand', { product_name: 'Signs' });
    return (count) => admin.post('/brand/domains', { domain: `site${count}.signs.test` });
  }),
  'RATES.invitationsPerAccount': simple((customer, count) =>
    customer.admin.post('/users', { ...named(address(customer, count)), role_id: customer.roleId }),
  ),
  'RATES.newCustomersPerAccount': simple((customer, count) =>
    customer.admin.post('/childAccounts', { company_name: 'Customer', ...named(address(customer, count)) }),
  ),
  'RATES.idempotencyKeysPerAccount': simple(({ admin }, count) => {
    admin.headers['idempotency-key'] = `key-${count}`;
    return admin.post('/layouts', { name: 'Item' });
  }),
  'RATES.exportsPerAccount': simple(({ admin }) => admin.get('/account/export')),
  'RATES.mintsPerToken': rate(async (customer) => {
    const { token } = expectTaken(await customer.admin.post('/tokens', { name: 'Portal' }));
    const portal = Object.assign(guest(customer), { tokens: { token } });
    const user = { external_id: 'user', email: address(customer, 1) };
    const body = { origin: customer.url, customer: { external_id: 'customer', company_name: 'Customer' }, user };
    return () => portal.post('/embed/sessions', body);
  }),
  'RATES.fetchesPerAccount': rate(async ({ admin, site, create }) => {
    const id = await create('services', { type: 'feed', url: `${site.url}/missing` });
    return () => admin.post(`/services/${id}/poll`);
  }),
  'RATES.pageChecksPerAccount': {
    // Past it a page is not refused, but plays unchecked.
    async run({ admin, site, id, sql }, max) {
      site.pages['/framed'] = (_, response) => response.writeHead(200, { 'x-frame-options': 'DENY' }).end();
      const faultOf = async (page: number) =>
        (await admin.post('/pages/check', { url: `${site.url}/framed?${page}` })).body.page_fault;
      await faultOf(1);
      sql('update rate_limits set spent = ? where key = ?', max - 1, `pageChecksPerAccount:${id}`);
      expect([await faultOf(2), await faultOf(3)]).toEqual([expect.anything(), null]);
    },
  },

  'RATES.pairingCodesPerClient': simple((customer) =>
    guest(customer).post(`${customer.url}/player/api/pairings`, {
      platform: 'Box',
      width: 1,
      height: 1,
      timezone: 'UTC',
    }),
  ),
  'RATES.uploadsPerScreen': rate(async ({ admin }) => {
    const screen = await capableScreen(admin);
    return () => screen.upload('log', 'Started');
  }),
  'RATES.playsPerScreen': rate(async ({ admin }) => {
    const screen = await capableScreen(admin);
    return (count) => screen.post('/plays', screen.secret, { plays: [play(count)] });
  }),
  'RATES.pluginCallsPerScreen': rate(adRequest),
  'RATES.adsPerScreen': rate(adRequest),

  'RATES.formPagesPerClient': rate(async (customer) => (await phoneForm(customer)).open),
  'RATES.formAnswersPerClient': rate(phoneAnswer, 303),
  'RATES.phoneAnswersPerForm': rate(phoneAnswer, 303),
};
