import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { CFB } from '@e965/xlsx';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { beforeAll, describe, expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { RATES, SHEET_LIMITS } from '#contract/limits.ts';
import expected from '../fixtures/import/expected.json';
import type { Agent } from '../support/agent.ts';
import { newScreen } from '../support/screen.ts';
import { preview, rowsOf, upload, workbook } from '../support/sheets.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer({ devices: 50 });
const fixture = (name: string) => readFileSync(`tests/fixtures/import/${name}`);
const errorsOf = ({ body }: any) =>
  body.rows.flatMap(({ row, errors }) => errors.map(({ column, message }) => `${row} ${column}: ${message}`));
let admin: Agent;
let devices: any[];

beforeAll(async () => {
  admin = await world.as('admin');
  devices = (await admin.get('/devices', { filter: 'id gt 0' })).body.resources;
});

describe('a preview', () => {
  test.each(expected.same)('reads %s, and says that no screen shows its codes', async (name) => {
    const { status, body } = await preview(admin, fixture(name));
    expect([status, body.rows.map(({ values }) => values)]).toEqual([200, expected.values]);
    expect(body.rows[0].errors).toEqual([{ column: 'code', message: 'No screen is showing this code.' }]);
  });

  test('numbers rows as the spreadsheet does', async () => {
    const { body } = await preview(admin, fixture('title-and-empty-rows.xls'));
    expect(body.rows.map(({ row }) => row)).toEqual([4, 6, 7]);
  });

  test.each([
    ['utf-16le', 'BREITENGRAD\tcode\tName\r\n48,1\tBK7M2X\tGröße', 'Größe'],
    ['utf-16be', '\uFEFFLat,Code,Name\n48.1,bk7-m2x,Витрина', 'Витрина'],
    ['windows-1252', 'sep=;\nGerätecode;Name;Breitengrad\nBK7M2X;Café € Größe;48,1', 'Café € Größe'],
    ['windows-1251', 'Код;Название;Широта\rВК7М2Х;Витрина Shop;48,1', 'Витрина Shop'],
  ])('reads %s with headings in any language', async (encoding, text, name) => {
    const { body } = await upload(admin, iconv.encode(text, encoding), `preview=1&encoding=${encoding}`);
    expect(body.rows.map(({ values }) => values)).toEqual([{ code: 'BK7M2X', name, latitude: 48.1 }]);
  });

  test('guesses no encoding: it asks for one, and reads the file in the one that is named', async () => {
    const file = fixture('windows-1250.csv');
    for (const ambiguous of [file, iconv.encode('id,name\n1,Lobby', 'utf-16le')])
      expect((await preview(admin, ambiguous)).body.code).toBe('encoding_needed');
    const { body } = await upload(admin, file, 'preview=1&encoding=windows-1250');
    expect(body.rows.map(({ values }) => values.name)).toEqual(['Łódź Główna', 'Plzeň nádraží']);
    expect(Object.keys((await upload(admin, file, 'encoding=klingon')).body.errors)).toEqual(['encoding']);
  });

  test('keeps every digit of a long number, and those that a format hides from a position', async () => {
    const rows = [
      ['id', 'name', 'latitude'],
      [devices[0].id, 4_600_123_456_789, { t: 'n', v: 48.1374, z: '0.0' }],
    ];
    const { body } = await preview(admin, workbook({ rows }));
    expect(body.rows[0].values).toMatchObject({ name: '4600123456789', latitude: 48.1374 });
  });

  test('names the columns and sheets that it leaves out', async () => {
    const file = workbook({
      Channels: [['id'], [devices[1].id]],
      Screens: [
        ['id', 'name', 'Colour'],
        [devices[0].id, 'New', 'red'],
      ],
    });
    expect((await preview(admin, file)).body).toMatchObject({
      ignored: { columns: ['Colour'], sheets: ['Channels'] },
      rows: [{ action: 'update', changes: ['name'] }],
    });
    expect((await admin.device(devices[0].id)).name).toBe(devices[0].name);
  });

  test('gives each error its row and column', async () => {
    const [one, two, three, four, five] = devices;
    const lines = [
      'id,code,latitude,timezone,license,tags',
      `${one.id},,91,Mars/Olympus,,`,
      `${one.id},,north,,,"""open"`,
      ',BK7M2XX,,,,',
      `${two.id},BK7M2X,,,${three.license.key},`,
      `,${four.unique_key},,,,`,
      `${five.id},,,,,a,b`,
    ];
    expect(errorsOf(await preview(admin, lines.join('\n')))).toEqual([
      '2 latitude: Must be at most 90.',
      '2 timezone: Enter a time zone such as Europe/Berlin.',
      '3 tags: A quote is not closed.',
      '3 latitude: Enter a number such as 48.1374.',
      '3 id: Row 2 has the same value.',
      "4 code: This code can't be added: a code has 6 letters and digits.",
      expect.stringMatching(/^5 code: This is not the code/),
      `5 license: The device with the ID ${three.id} uses this license.`,
      expect.stringMatching(`^6 code: .*already registered.*${four.id}`),
      expect.stringMatching(/^7 tags: This row has more values/),
    ]);
  });

  test('with a limit counts every row and answers those with errors first', async () => {
    const { body } = await upload(admin, `id\n${devices[0].id}\n999999`, 'preview=1&limit=1');
    expect(body).toMatchObject({ counts: { none: 1, faulty: 1 }, rows: [{ row: 3 }] });
  });
});

function withPassword() {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, 'EncryptedPackage', Buffer.alloc(100, 1));
  return CFB.write(container, { type: 'buffer' });
}

function declaringHugeSheet() {
  const zip = Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': randomBytes(300_000) }));
  zip.writeUInt32LE(SHEET_LIMITS.unpackedBytes + 1, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

const longSheet = (type: string) =>
  workbook({ rows: [['id'], ...Array.from({ length: 3000 }, (_, index) => [index])] }, type);

test.each<[string, () => string | Uint8Array, RegExp]>([
  ['no-code-or-id-column.xls', () => fixture('no-code-or-id-column.xls'), /no column headed “code” \/ “id”/],
  ['cut-short.xls', () => fixture('cut-short.xls'), /cut short/],
  ['an .xls without its end', () => longSheet('xls').subarray(0, -5120), /cut short/],
  ['an .xlsx without its end', () => longSheet('xlsx').subarray(0, -500), /cut short/],
  ['a CSV that ends in a quote', () => 'id,name\n1,"Lob', /row 2/],
  ['an empty file', () => '', /is empty/],
  ['ODS', () => workbook({ rows: [['id'], [1]] }, 'ods'), /ODS/],
  ['PDF', () => '%PDF-1.7', /PDF/],
  ['a web page', () => '<html><table><tr><td>id', /HTML/],
  ['a file with a password', withPassword, /password/],
  ['two name columns', () => 'id,name,Название\n1,a,b', /“Название” appears twice/],
  ['an archive that unpacks too far', declaringHugeSheet, /Unpacked/],
])('%s is refused with its cause', async (_, content, cause) => {
  const { status, body } = await preview(admin, content());
  expect([400, 413]).toContain(status);
  expect(body.message).toMatch(cause);
});

test('a call without a file says which field it wants', async () => {
  for (const body of [{}, new FormData()]) expect((await admin.post('/devices/import', body)).status).toBe(400);
  expect((await admin.post('/devices/import', {})).body.message).toContain('“file”');
});

describe('an import', () => {
  test('registers screens, updates devices, leaves empty cells alone and reports its progress', async () => {
    const [screen, live, old] = [await newScreen(world.url), await admin.live(), devices[10]];
    const file = [
      'id;code;name;tags;channel;folder;latitude;longitude;timezone',
      `;${screen.code};Till;"Sales, sales, , ""Paris, Nord""";menus;Flagship stores/Leeds;48,1;11,5;Asia/Tokyo`,
      `${old.id};;Renamed;;;;;;`,
    ];
    const { body } = await upload(admin, file.join('\n'), 'task=one');
    expect(body.counts).toEqual({ add: 1, update: 1, none: 0, faulty: 0 });

    const [added] = (await admin.get('/devices', { filter: 'tags eq "Paris, Nord"' })).body.resources;
    expect(added).toMatchObject({ name: 'Till', channel: { name: 'Menus' }, latitude: 48.1, timezone: 'Asia/Tokyo' });
    expect([added.tags.length, added.folder > 0, added.license !== null]).toEqual([2, true, true]);
    expect(await admin.device(old.id)).toEqual({ ...old, name: 'Renamed' });
    expect((await screen.claim()).body.secret).toEqual(expect.any(String));
    await live.settle();
    expect(live.heard('progress').at(-1)).toMatchObject({ task: 'one', done: 2, total: 2 });
  });

  test('gives each device its own values, and keeps those that only other rows have', async () => {
    const [one, two] = devices.slice(15);
    await upload(admin, `id,name,address,latitude\n${one.id},Größe 1,,\n${two.id},,Quay 2,1.5`);
    expect(await admin.device(one.id)).toEqual({ ...one, name: 'Größe 1' });
    expect(await admin.device(two.id)).toEqual({ ...two, address: 'Quay 2', latitude: 1.5 });
    expect((await admin.get('/devices', { search: 'grösse' })).body.total).toBe(1);
  });

  test('lets two devices swap their licences', async () => {
    const [one, two] = devices.slice(11);
    await upload(admin, `id,license\n${one.id},${two.license.key}\n${two.id},${one.license.key.toLowerCase()}`);
    expect([(await admin.device(one.id)).license, (await admin.device(two.id)).license]).toEqual([
      two.license,
      one.license,
    ]);
  });

  test('with one faulty row changes nothing and uses up no code', async () => {
    const [screen, old] = [await newScreen(world.url), devices[13]];
    const { status, body } = await upload(admin, `id,code,name\n${old.id},,Lost\n,${screen.code},Lost\n999999,,Lost`);
    expect([status, Object.keys(body.errors)]).toEqual([400, ['rows.4.id']]);
    expect((await admin.get('/devices', { search: 'Lost' })).body.total).toBe(0);
    expect((await screen.claim()).body.secret).toBeNull();
  });

  test('that meets a limit half way undoes the rows before it', async () => {
    const screens = [await newScreen(world.url), await newScreen(world.url)];
    const tags = (row: number) => Array.from({ length: 100 }, (_, index) => `t${row}-${index}`).join(',');
    const keys = [...screens.map(({ code }) => `,${code}`), ...devices.map(({ id }) => `${id},`)];
    const lines = keys.map((key, row) => `${key},Lost,"${tags(row)}"`);
    expect((await upload(admin, ['id,code,name,tags', ...lines].join('\n'))).body.code).toBe('limit_reached');
    expect((await admin.get('/devices', { search: 'Lost' })).body.total).toBe(0);
    expect((await screens[0].claim()).body.secret).toBeNull();
  });

  test('works as an operation, with the file in base 64', async () => {
    const { id } = devices[14];
    const data = { file: btoa(`id,name\n${id},Inline`) };
    expect((await (await world.as('viewer')).operate('import', [id], data)).status).toBe(403);
    expect((await admin.operate('import', [id], data)).body.count).toBe(1);
    expect((await admin.device(id)).name).toBe('Inline');
  });

  test("knows nothing of another account's devices, channels, folders and licences", async () => {
    const other = await world.as('other');
    const [own] = (await other.get('/devices')).body.resources;
    const file = `id,name,channel,folder,license\n${devices[20].id},Taken,,,\n${own.id},,Menus,Leeds,${devices[20].license.key}`;
    expect(errorsOf(await preview(other, file))).toEqual([
      '2 id: There is no device with this ID.',
      '3 channel: There is no channel with this name.',
      '3 license: There is no license with this key.',
      '3 folder: There is no such folder.',
    ]);
    expect((await upload(other, file)).status).toBe(400);
    expect(await admin.device(devices[20].id)).toEqual(devices[20]);
  });

  test('needs edit_devices, and register_devices for a row with a code', async () => {
    const viewer = await world.as('viewer');
    const [update, add] = [`id,name\n${devices[21].id},Allowed`, `code\n${(await newScreen(world.url)).code}`];
    expect([(await preview(viewer, update)).status, (await upload(viewer, update)).status]).toEqual([403, 403]);

    const permissions = '["view_devices","edit_devices"]';
    await world.db.updateTable('roles').set({ permissions }).where('name', '=', 'Viewer').execute();
    const replies = [await upload(viewer, update), await preview(viewer, add), await upload(viewer, add)];
    expect(replies.map(({ status }) => status)).toEqual([200, 403, 403]);
  });
});

test.each([
  ['en', 'Code'],
  ['de', 'Code'],
  ['ru', 'Код'],
])('the template in %s is an .xls whose headings are all understood', async (language, second) => {
  const agent = await world.as('admin');
  agent.headers['accept-language'] = language;
  const { body: template } = await agent.get('/devices/import/template');
  const [headings] = rowsOf(template);
  expect([template.toString('hex', 0, 4), headings[1]]).toEqual(['d0cf11e0', second]);
  expect((await preview(admin, template)).body.message).toMatch(/no rows/);
  expect((await preview(admin, workbook({ rows: [headings, [devices[0].id]] }))).body.columns).toHaveLength(13);
});

test('unknown codes in a preview count against the account', async () => {
  const other = await world.as('other');
  const codes = Array.from({ length: RATES.unknownCodesPerAccount.max }, (_, index) => `A${10_000 + index}`);
  expect((await preview(other, ['code', ...codes].join('\n'))).status).toBe(200);
  expect((await preview(other, 'code\nA99999')).status).toBe(429);
  world.pass(HOUR);
  expect((await preview(await world.as('other'), 'code\nA99999')).status).toBe(200);
});

describe('with IMPORT_FORMATS=xls', () => {
  const strict = useServer({ env: { IMPORT_FORMATS: 'xls' } });

  test('only .xls is read', async () => {
    const agent = await strict.as('admin');
    expect((await preview(agent, fixture('clean.xls'))).status).toBe(200);
    for (const name of ['clean.xlsx', 'semicolons-decimal-commas.csv'])
      expect((await preview(agent, fixture(name))).body.message).toMatch(/Save the table as: \.xls\.$/);
  });
});
