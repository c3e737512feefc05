import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { PLUGINS } from '#contract/plugins.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import { actAs } from '../../demo/acting.ts';
import { connectProvider } from '../../demo/sign-on.ts';
import type { adServer } from './ad-server.ts';
import type { Agent, Reply } from './agent.ts';
import { squaresFont } from './font-file.ts';
import type { Outbox } from './mailbox.ts';
import { pdfOf, upload } from './media-files.ts';
import { accept, named } from './people.ts';
import { screenShowing } from './plugins.ts';
import { provisioner } from './provisioning.ts';
import { FULL, plainImage, publisher } from './publishing.ts';
import { pairedScreen } from './screen.ts';
import type { useServer } from './test-server.ts';

/** In every secret that the customer is given here. */
export const SECRET = 'hunter2';

export async function done(call: Promise<Pick<Reply, 'status' | 'body'>>) {
  const { status, body } = await call;
  if (status !== 200) throw new Error(`${status}: ${JSON.stringify(body)}`);
  return body;
}

type Site = Awaited<ReturnType<typeof adServer>>;

async function addLibrary(admin: Agent, name: string, time: number) {
  const content = publisher(admin);
  const picture = await plainImage('#c06');
  const media_id = await content.upload(`${name} menü.png`, picture);
  const pdf = await content.upload(`${name}.pdf`, pdfOf('1 0 0', '0 1 0'));
  const trashed = await content.upload('nul.png', await plainImage('#060'));
  await done(admin.call('DELETE', `/media/${trashed}`));
  const font = (await done(upload(admin, 'Squares.ttf', squaresFont(), '/fonts/upload'))).resource.id;
  const tag = await content.create('accountTags', { name });
  const folder = (await done(admin.post('/folders', { name, section: 'media' }))).resource.id;
  await content.change('media', media_id, { tags: [tag], folder });
  await content.create('groups', { name, folders: { media: [folder] } });
  await content.playlist([media_id], 10);
  const layout_id = await content.layout(
    { kind: 'text', ...FULL, text: name, font },
    { kind: 'media', ...FULL, media_id },
  );
  const template = await content.create('templates', { name, layout_id, shared: true, share_files: true });

  const screen = await pairedScreen(admin, name, { supportedFeatures: ['reboot'] });
  const channel_id = await content.create('channels', { name, layout_id, device_ids: [screen.id] });
  await content.publish(channel_id);
  const play = { zone: 0, started_at: time, duration: 1000, media_id, media_name: name, layout_id, layout_name: name };
  await done(screen.post('/plays', screen.secret, { plays: [play] }));
  const headers = { authorization: `Bearer ${screen.secret}`, 'content-type': 'application/octet-stream' };
  for (const [kind, body] of Object.entries({ screenshot: await plainImage('#06c'), log: name }))
    await fetch(`${admin.url}/player/api/${kind}`, { method: 'POST', headers, body: body as any });
  await done(admin.operate('command', [screen.id], { command: 'reboot' }));
  await done(admin.operate('delete', [(await pairedScreen(admin, name)).id]));
  return { screen, picture, media_id, pdf, trashed, font, template, layout_id, channel_id };
}

async function addPublishing(
  admin: Agent,
  name: string,
  time: number,
  library: Awaited<ReturnType<typeof addLibrary>>,
) {
  const { screen, media_id, layout_id, channel_id } = library;
  const { create, change, publish, layout } = publisher(admin);
  await create('device-fields', { key: 'store', name });
  await change('devices', screen.id, { fields: { store: name } });
  await done(admin.call('PUT', '/house-style', { logo_id: media_id }));

  const table_id = await create('dynamic_data', { name: `${name} prices` });
  const menu = await layout({ kind: 'menu', ...FULL, source: 'table', table_id });
  await publish(channel_id, { layout_id: menu });
  await change('channels', channel_id, { layout_id });
  await done(admin.post('/approvals', { channel_id, note: name }));

  const devices = { selection: { filter: `fields.store eq ${name}` } };
  const campaign = await create('campaigns', { name, items: [{ media_id }, { layout_id: menu }], devices });
  await done(admin.post(`/campaigns/${campaign}/publish`));
  await create('takeoverMessages', { name, text: name });
  await done(admin.post('/takeovers', { devices, layout_id, until: new Date(time + HOUR).toISOString() }));
}

async function addPlugins(admin: Agent, name: string, time: number, site: Site) {
  const { create, change } = publisher(admin);
  const feed = `/${name}.csv`;
  site.pages[feed] = `Dish,Price\n${name},2.00`;
  const authorisation = { type: 'basic', user: 'kitchen', secret: SECRET };
  const service_id = await create('services', {
    name,
    type: 'feed',
    url: `${site.url}${feed}?key=${SECRET}`,
    authorisation,
  });
  await create('dynamic_data', { name, service_id });
  for (const plugin of ['allergy_info', 'rs232']) await create(plugin, { name });
  const sites = await screenShowing(
    admin,
    'whitelists',
    await create('whitelists', { name, home: 'https://example.org/' }),
  );

  const room = await create('room_booking', { name });
  const [starts_at, ends_at] = [time + HOUR, time + 2 * HOUR].map((instant) => new Date(instant).toISOString());
  await done(admin.post(`/room_booking/${room}/meetings`, { title: name, starts_at, ends_at }));

  const form = await create('forms', { name, questions: [{ type: 'text', label: 'Remark' }] });
  const kiosk = await screenShowing(admin, 'forms', form);
  const { edition } = await kiosk.source();
  await done(kiosk.act('answer', { uid: randomUUID(), edition, answered_at: time, given: [[`Thanks, ${name}`]] }));

  const ads = await create('services', { name: `${name} ads`, type: 'hivestack', url: site.url, authorisation });
  const placement = await create('hivestack', { name, service_id: ads });
  const board = await screenShowing(admin, 'hivestack', placement);
  await change('hivestack', placement, { units: [{ device_id: board.id, unit: name }] });
  site.pages['/ad.png'] = await plainImage('red');
  site.pages[`/nirvana/api/v1/units/schedulevast/${name}`] = site.inline(name);
  await done(board.act('next', { width: 1920, height: 1080 }));

  const pages = [
    (await done(admin.get(`/forms/${form}`))).resource.phone_url,
    admin.url + (await sites.source()).wrapper,
  ];
  return { feed, pages };
}

async function addSettings(admin: Agent, name: string, origin: string) {
  const filters = [{ column_id: 'name', operator: 'co', value: name }];
  await done(admin.post('/lists', { type: 'create', name, section: 'devices', filters }));
  await done(
    admin.post('/preferences', { section: 'devices', preferences: { sorting: [{ id: 'name', desc: true }] } }),
  );
  await done(admin.call('PUT', '/defaults', { volume: 30 }));
  await done(admin.call('PUT', '/embed/origins', { origins: [origin] }));
  const logo = `data:image/png;base64,${(await plainImage('#123')).toString('base64')}`;
  const brand = (await done(admin.call('PUT', '/brand', { product_name: name, logo }))).resource.uuid;
  await done(admin.post('/brand/domains', { domain: `signs.${name}.test` }));
  const { user } = await done(admin.get('/auth/status'));
  await done(
    admin.post('/alerts', {
      name,
      users: [user.id],
      offline_duration: { minutes: 10 },
      notification_types: ['mail', 'notification'],
    }),
  );

  const role_id = (await done(admin.post('/roles', { name, permissions: ['view_devices'] }))).resource.id;
  await done(admin.post('/users', { ...named(`invited@${name}.example`), role_id }));
  await done(
    admin.call('PUT', '/account/sign-on/mapping', {
      rules: [{ provider_group: name, role_id }],
      otherwise: { role_id },
    }),
  );
  const scim = await provisioner(admin);
  const value = await scim.create('/Users', {
    userName: `staff@${name}.example`,
    name: { givenName: name, familyName: 'B' },
  });
  await scim.create('/Groups', { displayName: name, members: [{ value }] });
  return { brand, scim, token: (await done(admin.post('/tokens', { name }))).token };
}

/** A customer of `reseller` that is a reseller itself, with something of every kind. `name` is in all that it owns. */
export async function furnishedCustomer(
  world: ReturnType<typeof useServer>,
  { reseller, outbox, site }: { reseller: Agent; outbox: Outbox; site: Site },
  name: string,
) {
  const [email, origin] = [`boss@${name}.example`, `https://${name}.example`];
  const fields = {
    company_name: `${name} Ltd`,
    external_id: `c_${name}`,
    ...named(email),
    reseller: true,
    plugins: PLUGINS,
  };
  const { id } = (await done(reseller.post('/childAccounts', fields))).resource;
  const admin = await accept(world.url, outbox, email);
  await done(reseller.post(`/childAccounts/${id}/licenses`, { count: 6 }));

  site.pages[`/${name}/hook`] = '';
  const webhook = { url: `${site.url}/${name}/hook?key=${SECRET}`, events: ['device.registered', 'user.created'] };
  const { secret: signingSecret } = (await done(admin.post('/webhooks', webhook))).resource;
  const library = await addLibrary(admin, name, world.now());
  await addPublishing(admin, name, world.now(), library);
  const plugins = await addPlugins(admin, name, world.now(), site);
  await actAs(world.server.platform, email as never, async (context) => {
    await connectProvider(context, 'https://id.example.com');
    await unscoped(context).db.updateTable('accounts').set({ sign_on_name: name }).where('id', '=', id).execute();
  });
  const settings = await addSettings(admin, name, origin);
  await world.finishTasks();
  await vi.waitUntil(
    () => world.db.selectFrom('uptime_marks').selectAll().where('device_id', '=', library.screen.id).executeTakeFirst(),
    10_000,
  );
  return { id, email, origin, admin, signingSecret, ...library, ...plugins, ...settings };
}
