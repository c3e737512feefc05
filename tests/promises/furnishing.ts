import { mock } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { HOUR, MEGABYTE, SECOND } from '#contract/constants.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { pictureConverter } from '#server/modules/library/media/formats/pictures/converter.ts';
import type { Server } from '#server/server.ts';
import { actAs } from '../../demo/acting.ts';
import { seed } from '../../demo/seed.ts';
import { connectProvider } from '../../demo/sign-on.ts';
import { Agent, type Reply } from '../support/agent.ts';
import { squaresFont } from '../support/font-file.ts';
import { enrolAuthenticator } from '../support/guest.ts';
import { putPiece } from '../support/large-uploads.ts';
import { upload } from '../support/media-files.ts';
import { outsideSite } from '../support/outside-site.ts';
import { bmpOf } from '../support/picture-files.ts';
import { provisioner } from '../support/provisioning.ts';
import { daily, FULL, plainImage, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import type { Keys } from './stored.ts';

async function done(call: Promise<Pick<Reply, 'status' | 'body'>>) {
  const { status, body } = await call;
  if (status !== 200) throw new Error(JSON.stringify(body));
  return body;
}

/** Waits for what the server does in the background. */
async function until(what: string, holds: () => Promise<unknown>) {
  for (const end = Date.now() + 60 * SECOND; !(await holds()); await pause(50))
    if (Date.now() > end) throw new Error(`Waited in vain for ${what}.`);
}

type Screen = Awaited<ReturnType<typeof pairedScreen>>;

async function addScreen(admin: Agent, time: number) {
  const content = publisher(admin);
  const screen = await pairedScreen(admin, 'Größe «1» Экран 😀', { supportedFeatures: ['reboot'] });
  const font = (await done(upload(admin, 'Squares.ttf', squaresFont(), '/fonts/upload'))).resource.id;
  const [layout_id, media_id] = [
    await content.layout({ kind: 'text', ...FULL, text: 'Open', font }),
    await content.video(),
  ];
  const schedules = [daily(await content.fullScreen(media_id), '22:00', '23:00')];
  await content.publish(await content.create('channels', { layout_id, schedules, device_ids: [screen.id] }));

  const play = {
    zone: 0,
    started_at: time,
    duration: 1000,
    media_id,
    media_name: 'Film',
    layout_id,
    layout_name: 'Text',
  };
  await done(screen.post('/plays', screen.secret, { plays: [play] }));
  const headers = { authorization: `Bearer ${screen.secret}`, 'content-type': 'application/octet-stream' };
  for (const [kind, body] of Object.entries({ screenshot: await plainImage('#06c'), log: 'Started' }))
    await fetch(`${admin.url}/player/api/${kind}`, { method: 'POST', headers, body: body as any });
  await done(admin.operate('command', [screen.id], { command: 'reboot' }));
  return screen;
}

async function addSettings(admin: Agent) {
  const filters = [{ column_id: 'name', operator: 'co', value: 'Leeds' }];
  await done(admin.post('/lists', { type: 'create', name: 'Leeds', section: 'devices', filters }));
  await done(
    admin.post('/preferences', { section: 'devices', preferences: { sorting: [{ id: 'name', desc: true }] } }),
  );
  await done(admin.call('PUT', '/defaults', { ...(await done(admin.get('/defaults'))).resource, volume: 30 }));
  await done(admin.call('PUT', '/embed/origins', { origins: ['https://portal.example.com'] }));
}

async function addOutsideParties(admin: Agent) {
  const site = await outsideSite();
  site.pages['/prices.csv'] = 'Dish,Price\nTea,2.00';
  const authorisation = { type: 'basic', user: 'kitchen', secret: 'hunter2' };
  const feed = { name: 'Prices', type: 'feed', url: `${site.url}/prices.csv`, authorisation };
  const service_id = (await done(admin.post('/services', feed))).resource.id;
  await done(admin.post('/dynamic_data', { name: 'Prices', service_id }));
  await done(admin.post(`/services/${service_id}/poll`));

  site.pages['/shut'] = (_, response) => response.writeHead(200, { 'x-frame-options': 'DENY' }).end();
  await done(admin.post('/media', { name: 'Refuses frames', url: `${site.url}/shut` }));

  // Nothing is at this path, so the delivery waits for its next attempt.
  const webhook = (await done(admin.post('/webhooks', { url: `${site.url}/hook`, events: ['device.deleted'] })))
    .resource;
  await done(admin.operate('delete', [20]));
  const deliveries = async () => (await done(admin.get(`/webhooks/${webhook.id}/deliveries`))).resources;
  await until("a webhook's delivery", async () => (await deliveries())[0]?.last_attempt);
  site.close();
}

/** Gives a layout with the zones that the demo lacks. */
async function addDesign(admin: Agent, screen: Screen) {
  const content = publisher(admin);
  await done(admin.call('PUT', '/house-style', { logo_id: await content.image('#c06'), primary_colour: '#112233' }));
  await done(admin.post('/device-fields', { key: 'till', name: 'Till' }));
  await content.change('devices', screen.id, { fields: { till: '007' }, latitude: 53.8, longitude: -1.5 });
  await until('a forecast', async () => (await done(screen.post('/weather', screen.secret))).forecast);

  const begun = await done(admin.post('/media/uploads', { name: 'Half.mp4', size: 2 * MEGABYTE }));
  await done(putPiece(admin, begun.resource.id, Buffer.alloc(MEGABYTE), 0));

  const [table] = (await done(admin.get('/dynamic_data', { search: 'Prices' }))).resources;
  return content.layout(
    { kind: 'shape', ...FULL, shape: 'rectangle', gradient_to: '#0066cc' },
    { kind: 'menu', ...FULL, sections: [{ name: 'Coffee', items: [{ name: 'Flat white', prices: ['3.40'] }] }] },
    { kind: 'menu', ...FULL, source: 'table', table_id: table.id },
    { kind: 'weather', ...FULL, title: '{device.till}' },
    { kind: 'countdown', ...FULL, date: '2040-01-01' },
  );
}

/** A campaign and a takeover that run on the screen, and a channel with revisions and requests for approval. */
async function addPublishing(admin: Agent, screen: Screen, layout_id: number, time: number) {
  const content = publisher(admin);
  const [devices, media_id] = [{ resources: [screen.id] }, await content.image('#6c0')];
  const items = [{ media_id, duration: 8, days: [6, 7], start_time: '09:00', end_time: '17:00' }, { layout_id }];

  const campaign_id = await content.create('campaigns', { name: 'Spring sale', items, devices });
  await done(admin.post(`/campaigns/${campaign_id}/publish`));
  const play = { zone: 0, started_at: time - SECOND, duration: SECOND, media_id, media_name: 'Sale', campaign_id };
  await done(screen.post('/plays', screen.secret, { plays: [{ ...play, layout_id, layout_name: 'Menu' }] }));

  const message = { text: 'Please leave the building.', design: 'emergency' };
  const timing = { devices, until: new Date(time + HOUR).toISOString() };
  await content.create('takeoverMessages', message);
  const ended = (await done(admin.post('/takeovers', { ...message, ...timing }))).resource.id;
  await done(admin.call('DELETE', `/takeovers/${ended}`));
  const program = Object.assign(new Agent(admin.url), {
    cookies: admin.cookies,
    headers: { 'idempotency-key': 'drill' },
  });
  await done(program.post('/takeovers', { layout_id, ...timing }));

  const playlist_id = await content.create('playlists', { items });
  const channel_id = await content.create('channels', { layout_id });
  await content.publish(channel_id);
  await content.publish(channel_id, { layout_id: await content.layout({ kind: 'playlist', ...FULL, playlist_id }) });
  await content.change('playlists', playlist_id, { shuffle: true });
  const ask = async (note: string) => (await done(admin.post('/approvals', { channel_id, note }))).resource.id;
  await done(admin.post(`/approvals/${await ask('Shuffled')}/return`, { note: 'Why?' }));
  await ask('For a change');
}

/**
 * A customer that was deleted while a publish waited for a conversion. That work rests until the customer is
 * restored, so it is still there when a later release opens the data.
 */
async function addDeletedCustomer(reseller: Agent) {
  const origin = 'https://shop.example.com';
  await done(reseller.call('PUT', '/embed/origins', { origins: [origin] }));
  const program = new Agent(reseller.url);
  program.tokens = await done(reseller.post('/tokens', { name: 'Portal' }));
  const customer = { external_id: 'c_1', company_name: 'Gone Ltd', licenses: 1 };
  const user = { external_id: 'u_1', email: 'gone@example.com' };
  const { account } = await done(program.post('/embed/sessions', { origin, customer, user }));

  program.headers['x-account'] = String(account.id);
  const screen = await pairedScreen(program);
  let giveUp: (error: Error) => void;
  const held = mock.method(pictureConverter, 'convert', () => new Promise((_, reject) => (giveUp = reject)));
  const picture = await publisher(program).upload('Waiting.bmp', bmpOf({ bits: 24 }));
  const data = { devices: { resources: [screen.id] } };
  await done(program.post('/media/operations', { operation: 'show', resources: [picture], data }));
  await until('a conversion to begin', async () => giveUp);
  await done(reseller.call('DELETE', `/childAccounts/${account.id}`));
  giveUp(new Error('The customer is deleted.'));
  held.mock.restore();
  return account.id as number;
}

async function addDirectory(server: Server, admin: Agent) {
  await actAs(server.platform, 'admin@example.com', (context) => connectProvider(context, 'https://id.example.com'));
  const role_id = (await admin.get('/roles', { search: 'Viewer' })).body.resources[0].id;
  const mapping = { rules: [{ provider_group: 'Staff', role_id }], otherwise: { role_id } };
  await done(admin.call('PUT', '/account/sign-on/mapping', mapping));
  const scim = await provisioner(admin);
  const value = await scim.create('/Users', {
    userName: 'staff@example.com',
    name: { givenName: 'A', familyName: 'B' },
  });
  await scim.create('/Groups', { displayName: 'Staff', members: [{ value }] });
  const leaver = await scim.create('/Users', {
    userName: 'left@example.com',
    name: { givenName: 'C', familyName: 'D' },
  });
  await scim.call('DELETE', `/Users/${leaver}`);
}

/** The demo's data, and then something of each kind that the demo lacks. */
export async function furnish(server: Server): Promise<Keys> {
  const time = server.platform.now();
  await transact(server.platform, (platform) => seed(platform, 50));
  const admin = await new Agent(server.url).signIn('admin@example.com');
  const screen = await addScreen(admin, time);
  await addSettings(admin);
  await addOutsideParties(admin);
  await addPublishing(admin, screen, await addDesign(admin, screen), time);
  await addDirectory(server, admin);
  const reseller = await new Agent(server.url).signIn('reseller@example.com');
  await done(reseller.post('/brand/domains', { domain: 'signs.northlight.test', sender: 'hello@northlight.test' }));
  const deletedCustomer = await addDeletedCustomer(reseller);
  const { secret, recoveryCodes } = await enrolAuthenticator(
    await new Agent(server.url).signIn('viewer@example.com'),
    time,
  );
  return {
    time,
    apiToken: (await done(admin.post('/tokens', { name: 'Reports' }))).token,
    cookies: [...admin.cookies],
    screenSecret: screen.secret,
    authenticatorSecret: secret,
    recoveryCode: recoveryCodes[0],
    deletedCustomer,
  };
}
