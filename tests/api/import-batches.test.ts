import { beforeAll, expect, test } from 'vitest';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import { BATCH_SIZE } from '#server/kernel/platform/batches.ts';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague } from '../support/people.ts';
import { newScreen } from '../support/screen.ts';
import { upload } from '../support/sheets.ts';
import { useServer } from '../support/test-server.ts';

const ROWS = 2.5 * BATCH_SIZE;
const COLUMNS = ['name', 'address', 'latitude', 'longitude', 'timezone', 'tags', 'desk'];
const ZONES = ['Asia/Tokyo', 'America/Lima', 'Africa/Cairo'];

const world = useServer({ devices: ROWS + 10 });
const outbox = outboxOf(() => world.folder.path);
const agents: Record<string, Agent> = {};

beforeAll(async () => {
  const admin = await world.as('admin');
  await admin.post('/device-fields', { key: 'desk', name: 'Desk' });
  const folder = (await admin.post('/folders', { name: 'Ours', section: 'devices' })).body.resource.id;
  await admin.post('/devices/operations', {
    operation: 'patchMulti',
    data: { folder },
    selection: { filter: 'id gt 0' },
  });
  const group_id = (await admin.post('/groups', { name: 'Shop', folders: { devices: [folder] } })).body.resource.id;
  agents.administrator = admin;
  agents.member = await colleague(admin, outbox, ['view_devices', 'edit_devices', 'register_devices'], { group_id });
}, 60_000);

async function stored(agent: Agent) {
  const tagNames = new Map((await agent.get('/tags')).body.resources.map(({ id, name }) => [id, name]));
  const devices: any[] = [];
  for (let offset = 0; offset <= ROWS; offset += 1000)
    devices.push(
      ...(await agent.get('/devices', { filter: 'id gt 0', sort: 'id', direction: 'asc', limit: 1000, offset })).body
        .resources,
    );
  return devices.map(({ id, name, address, latitude, longitude, timezone, tags, fields }) => ({
    id,
    name,
    address,
    latitude,
    longitude,
    timezone,
    tags: tags.map((tag) => tagNames.get(tag)).sort(),
    desk: fields.desk || null,
  }));
}

/** Each full batch has as many rows of each kind, so that it takes over the statements of the one before. */
function changeOf(row: number, who: string, zone: string) {
  const [text, emptied] = [`${who} ${row}`, row % 3 === 0];
  const position = { latitude: (row + who.length) / 100, longitude: -(row + 1) / 100 };
  const timezone = ZONES.filter((other) => other !== zone)[row % 2];
  return [
    { name: text },
    { address: emptied ? null : text },
    { timezone },
    { name: `00${row}${who.length}`, ...(emptied ? { latitude: null, longitude: null } : position) },
    { tags: [`${who} ${row % 7}`] },
    { name: text, address: `${text} Quay`, timezone, ...position, desk: text },
    position,
    { name: text, desk: emptied ? null : `${text}%2C,` },
  ][(row * 3) % 8];
}

test.each(['administrator', 'member'])(
  'each of several batches of mixed rows stores its own values, for the %s',
  { timeout: 60_000 },
  async (who) => {
    const before = await stored(agents[who]);
    const [wanted, added, lines] = [structuredClone(before), [] as object[], [] as string[]];
    const line = (key: string, values: object) => [key, ...COLUMNS.map((name) => `"${values[name] ?? ''}"`)].join();
    for (let row = 0; row < ROWS; row++) {
      if (row % 500 === 7) {
        const values = { name: `New ${who} ${row}`, address: `Dock ${row}`, timezone: ZONES[0], desk: `${row}` };
        added.push(values);
        lines.push(line(`,${(await newScreen(world.url)).code}`, values));
        continue;
      }
      // In another order than that of the ids.
      const device = wanted[(row * 7 + who.length) % ROWS];
      lines.push(line(`${device.id},`, Object.assign(device, changeOf(row, who, device.timezone))));
    }
    const headings = ['id', 'code', ...COLUMNS].join().replace('desk', `${FIELD_COLUMN}desk`);
    const { body } = await upload(agents[who], [headings, ...lines].join('\n'), 'empty=clear');
    expect(body.counts, body.message).toMatchObject({ add: added.length, faulty: 0 });

    const after = await stored(agents[who]);
    expect(after.slice(0, before.length)).toEqual(wanted);
    expect(after.slice(before.length)).toMatchObject(added);
  },
);
