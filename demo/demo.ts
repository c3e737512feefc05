import { join } from 'node:path';
import type { Flags, Running } from '#server/command-line.ts';
import { findRootAccount } from '#server/kernel/accounts/accounts.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { readSettings } from '#server/kernel/platform/settings.ts';
import { StartError } from '#server/kernel/platform/start-error.ts';
import { createToken, listTokens, revokeToken, setAllowedOrigins } from '#server/modules/identity/index.ts';
import { startServer } from '#server/server.ts';
import { actAs } from './acting.ts';
import { startIdentityProvider } from './identity-provider.ts';
import { LOGINS, PASSWORD } from './logins.ts';
import { pointSiteListAt } from './plugins/whitelists.ts';
import { Signage } from './portal/signage.ts';
import { startPortal } from './portal.ts';
import { seed } from './seed.ts';
import { connectProvider, SIGN_ON_NAME } from './sign-on.ts';
import { saveScreens, simulateScreens, wasSeeded } from './simulation.ts';
import { startWeatherService } from './weather-service.ts';

/** A shell may hold these for a real server, which must get neither the public passwords nor the sample data. */
const REAL_SERVICES = ['DATABASE_URL', 'S3_URL', 'SMTP_URL', 'WEATHER_URL'];

async function seedIfEmpty(platform: Platform, { dataFolder, devices }: Flags): Promise<void> {
  if (!(await findRootAccount(platform))) {
    await transact(platform, async (inner) => saveScreens(dataFolder, await seed(inner, devices)));
  } else if (!wasSeeded(dataFolder)) {
    throw new StartError(
      `${dataFolder} holds real data, which the demo leaves alone. Choose an empty folder with --data.`,
    );
  }
}

/** The portal keeps its secret in memory only, so each start makes a new one. */
async function replacePortalToken(context: Context): Promise<string> {
  const name = 'Customer portal';
  for (const token of await listTokens(context)) if (token.name === name) await revokeToken(context, token.id);
  return (await createToken(context, { name })).token;
}

export async function startDemo(flags: Flags): Promise<Running> {
  if (flags.host !== '127.0.0.1')
    throw new StartError("The demo's passwords are public, so it runs on 127.0.0.1 only. Leave out --host.");

  const ignored = flags.realServices ? [] : REAL_SERVICES.filter((name) => process.env[name]);
  if (ignored.length > 0) console.log(`The demo ignores ${ignored.join(', ')} unless it is given --real-services.`);

  const provider = await startIdentityProvider();
  const settings = readSettings({
    LOG_LEVEL: 'warn',
    ...provider.settings,
    ...process.env,
    ...Object.fromEntries(ignored.map((name) => [name, undefined])),
  });
  const weather = await startWeatherService();
  settings.WEATHER_URL ??= weather.url;
  // Of this machine, the server may reach the provider's port, and later the portal's.
  settings.FETCH_ALLOWED_RANGES.push(new URL(provider.url).host);
  const server = await startServer({ ...flags, settings, prepare: (platform) => seedIfEmpty(platform, flags) });
  const brand = await server.platform.db.selectFrom('brands').selectAll().orderBy('id').executeTakeFirstOrThrow();
  const apiToken = await actAs(server.platform, 'reseller@example.com', replacePortalToken);
  const portal = await startPortal(server.platform, flags, new Signage(server.url, brand.uuid, apiToken));
  await setAllowedOrigins(server.platform, brand.account_id, [portal.url]);
  await actAs(server.platform, 'admin@example.com', (context) => connectProvider(context, provider.url));
  await actAs(server.platform, 'admin@example.com', (context) => pointSiteListAt(context, portal.url));
  const screens = simulateScreens(server.url, flags.dataFolder);

  console.log(`
The demo is running.
  Reseller's portal  ${portal.url}
  Console            ${server.url}
  Branded console    ${server.url}/login/${brand.uuid}
  Single sign-on     ${server.url}/sso/${SIGN_ON_NAME}
  Player             ${server.url}/player
  Mail               ${settings.SMTP_URL ? 'sent through SMTP_URL' : join(flags.dataFolder, 'outbox')}

Logins, all with the password ${PASSWORD}
${Object.entries(LOGINS)
  .map(([email, who]) => `  ${email.padEnd(22)}${who}`)
  .join('\n')}
`);

  return {
    async close() {
      for (const part of [screens, portal, server, provider, weather]) await part.close();
    },
  };
}
