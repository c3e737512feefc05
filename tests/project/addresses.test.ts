import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** These mean the server's own host. A link for an account takes `addressOf()`, or in a mail `address`. */
const ABOUT_THE_SERVER = [
  'plugins/whitelists/server/items.ts',
  'plugins/whitelists/server/wrapper.ts',
  'server/cli.ts',
  'server/kernel/accounts/domains.ts',
  'server/kernel/gate/caller.ts',
  'server/kernel/gate/cookies.ts',
  'server/kernel/mail/queue.ts',
  'server/kernel/platform/platform.ts',
  'server/modules/fleet/weather/fetching.ts',
  'server/modules/identity/auth/access-review.ts',
  'server/modules/identity/embed/minting.ts',
  'server/modules/identity/providers/login-flow.ts',
  'server/modules/identity/providers/providers.ts',
  'server/modules/identity/providers/routes.ts',
  'server/modules/identity/registration/setup.ts',
  'server/modules/identity/sign-on/addresses.ts',
  // It is no link: a screen may be at either address.
  'server/modules/library/pages/framing.ts',
  'server/modules/tenancy/domains/changes.ts',
];

test("no link passes a brand's own domain by", () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && readFileSync(`src/${file}`, 'utf8').includes('publicUrl()'))
    .map((file) => file.replaceAll('\\', '/'));
  expect(files.toSorted()).toEqual(ABOUT_THE_SERVER);
});
