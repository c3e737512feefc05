import { expect } from 'vitest';
import { Agent } from '../../support/agent.ts';
import { confirmed, NEW_PASSWORD } from '../../support/guest.ts';
import { named } from '../../support/people.ts';
import { plainImage } from '../../support/publishing.ts';
import { atMost, counted, type Entries, expectRefused, inPut, inUnits, itemsOf, list, text } from './entry.ts';

const customer = (email: string, more = {}) => ({ company_name: 'Customer', ...named(email), ...more });
const inCustomer = (body: (size: number) => object) =>
  atMost(
    ({ admin }) =>
      (size) =>
        admin.post('/childAccounts', body(size)),
  );

export const accounts: Entries = {
  'LIMITS.externalIdLength': inCustomer((size) => customer('a@example.org', { external_id: text(size) })),
  'LIMITS.emailLength': inCustomer((size) => customer('@example.org'.padStart(size, 'x'))),
  'LIMITS.accountDepth': counted(
    ({ admin, signIn }) => {
      let parent = admin;
      return async (depth) => {
        const email = `level${depth}@example.org`;
        const reply = await parent.post('/childAccounts', customer(email, { reseller: true }));
        if (reply.status === 200) parent = await signIn(email);
        return reply;
      };
    },
    // The server's owner, and the account that the walk is given.
    { existing: 2 },
  ),
  'LIMITS.licensesAtOnce': atMost(
    ({ owner, id }) =>
      (count) =>
        owner.post(`/childAccounts/${id}/licenses`, { count }),
  ),
  'LIMITS.uploadLimitMegabytes': atMost(
    ({ admin, roleId }) =>
      (upload_limit) =>
        admin.post('/users', { ...named('limited@example.org'), role_id: roleId, upload_limit }),
  ),
  'LIMITS.tokensPerAccount': itemsOf('tokens', 'api_tokens'),
  'LIMITS.originsPerAccount': inPut('/embed/origins', (size) => ({
    origins: list(size, (index) => `https://site${index}.example`),
  })),

  'LIMITS.brandImageBytes': atMost(
    async ({ admin }) => {
      const image = await plainImage('red');
      const logo = (size: number) => `data:image/png;base64,${Buffer.concat([image], size).toString('base64')}`;
      return (size) => admin.call('PUT', '/brand', { product_name: 'Signs', logo: logo(size) });
    },
    inUnits(1024, 'KB'),
  ),
  'LIMITS.entriesPerCard': inPut('/brand', (size) => ({
    product_name: 'Signs',
    cards: { help: list(size, () => ({ label: 'Help', url: 'https://example.com' })) },
  })),
  'LIMITS.summaryLength': inPut('/brand', (size) => ({
    product_name: 'Signs',
    cards: { news: [{ title: 'News', date: '2030-01-01', summary: text(size) }] },
  })),

  'LIMITS.wrongPasswords': {
    async run(own, limit) {
      const login = (password?: string) => new Agent(own.url).login(own.email, password);
      const guess = (times: number) => Promise.all(list(times, () => login('Wrong-pass1!')));
      await guess(limit - 1);
      expect((await login()).status).toBe(200);
      await guess(limit);
      await expectRefused(own, login, /locked after too many failed attempts/);
    },
  },
  'LIMITS.triesPerCode': {
    async run(own, limit) {
      const guest = new Agent(own.url);
      // The invitation.
      await own.outbox.next(own.email);
      async function resetAfter(wrongTries: number) {
        await guest.post('/auth/password/remind', { email: own.email });
        const [, token] = /reset\/([\w-]+)/.exec((await own.outbox.next(own.email)).link);
        const reset = (email: string) =>
          guest.post('/auth/password/reset', { email, token, ...confirmed(NEW_PASSWORD) });
        for (let count = 0; count < wrongTries; count++) await reset('admin@example.com');
        return () => reset(own.email);
      }
      await expectRefused(own, await resetAfter(limit), /expired or has been used/);
      expect((await (await resetAfter(limit - 1))()).status).toBe(200);
    },
  },
};
