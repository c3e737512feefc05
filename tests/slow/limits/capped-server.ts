import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { PLUGINS } from '#contract/plugins.ts';
import { seed } from '../../../demo/seed.ts';
import { adServer } from '../../support/ad-server.ts';
import { Agent } from '../../support/agent.ts';
import { installation } from '../../support/installation.ts';
import { outboxOf } from '../../support/mailbox.ts';
import { LOOPBACK_ALLOWED } from '../../support/outside-site.ts';
import { named } from '../../support/people.ts';
import { publisher } from '../../support/publishing.ts';
import { rowsIn } from './rows.ts';

/** In megabytes. Past the first the server dies, and past the second, which counts buffers and threads too, the entry fails. */
const CAP = { heap: 256, resident: 768 };

/** The most that a process has held since this was last asked. Only Linux tells. */
function peakOf(pid: number) {
  if (process.platform !== 'linux') return 0;
  const [, kilobytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  return Number(kilobytes) / 1024;
}

/** The built server on SQLite, in a process of its own. */
export async function cappedServer() {
  const site = await adServer();
  const installed = await installation('SQLite', {
    NODE_OPTIONS: `--max-old-space-size=${CAP.heap}`,
    GEOCODING_URL: `${site.url}/geocode`,
    ...LOOPBACK_ALLOWED,
  });
  await installed.open((platform) => seed(platform, 1));
  const server = await installed.serve();

  const { url } = server;
  const rows = rowsIn(installed.folder);
  const outbox = outboxOf(() => installed.folder);

  /** As if the user had followed their invitation. */
  async function signIn(email: string) {
    const hash = "select password_hash from users where email = 'admin@example.com'";
    rows.sql(`update users set password_hash = (${hash}), email_verified_at = 1 where email = ?`, email);
    const agent = await new Agent(url).signIn(email);
    await agent.post('/auth/legal', { privacy_accepted: true, terms_accepted: true });
    return agent;
  }

  const owner = await signIn('owner@example.com');
  let count = 0;

  return {
    /** A reseller with every plugin, a few licences, and nothing else. */
    async newCustomer() {
      rows.sql('delete from rate_limits');
      const email = `customer${++count}@example.org`;
      const fields = { company_name: email, ...named(email), reseller: true, plugins: PLUGINS };
      const { id } = (await owner.post('/childAccounts', fields)).body.resource;
      await owner.post(`/childAccounts/${id}/licenses`, { count: 3 });
      const admin = await signIn(email);
      const { user, role } = (await admin.get('/auth/status')).body;
      return {
        ...{ id, email, admin, userId: user.id, roleId: role.id, ...publisher(admin) },
        ...{ url, owner, site, outbox, signIn, sql: rows.sql, copyNewest: rows.copyNewest },
        countOf: (table: string): number =>
          rows.sql(`select count(*) as count from ${table} where account_id = ?`, id)[0].count,
        stored: () => rows.digestsOf(id),
      };
    },
    async expectWithinCap() {
      const health = await fetch(`${url}/healthz`).catch(() => undefined);
      expect(health?.status, server.stderr.slice(-2000)).toBe(200);
      const peak = peakOf(server.pid);
      expect(peak, 'megabytes at the peak').toBeLessThan(CAP.resident);
    },
    async close() {
      rows.close();
      site.close();
      await installed.remove();
    },
  };
}

export type CappedServer = Awaited<ReturnType<typeof cappedServer>>;
export type Customer = Awaited<ReturnType<CappedServer['newCustomer']>>;
