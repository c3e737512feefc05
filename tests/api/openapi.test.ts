import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { EVENT_PAYLOADS } from '#contract/schemas/public-event.ts';
import { furnish } from '../fixtures/client/right-calls.ts';
import { typeErrorsAgainst } from '../support/generated-client.ts';
import { picture } from '../support/media-files.ts';
import { dereferenced, operationsIn } from '../support/openapi.ts';
import { portalOf } from '../support/portal.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
let document: any;
let operations: any[];

beforeAll(async () => {
  document = (await world.agent().get('/openapi.json')).body;
  operations = operationsIn(document);
});

const named = (id: string) => operations.find(({ operationId }) => operationId === id);
const idsOf = (found: any[]) => found.map(({ operationId }) => operationId);
const schemesOf = ({ security }) => security.flatMap(Object.keys);

test('every route with a summary is there, under its server', () => {
  const described = world.server.routes.filter(({ summary }) => summary);
  expect(operations.map(({ method, url }) => `${method} ${url}`).sort()).toEqual(
    described.map(({ method, path }) => `${method} ${path.replace(/:(\w+)\??/g, '{$1}')}`).sort(),
  );
});

test('every operation has an id of its own, and one declared tag', () => {
  const calls = new Map(operations.map(({ method, path, operationId }) => [`${method} ${path}`, operationId]));
  const ids = [...calls.values()];
  expect(ids.filter((id, index) => !/^[a-z]+[A-Z][a-zA-Z\d]+$/.test(id) || ids.indexOf(id) !== index)).toEqual([]);
  expect(Object.fromEntries(calls)).toMatchObject({
    'GET /devices': 'listDevices',
    'GET /devices/{id}': 'getDevice',
    'POST /childAccounts': 'createChildAccount',
    'PUT /media/{id}': 'updateMediaItem',
    'DELETE /forms/{id}/answers': 'deleteFormAnswers',
    'DELETE /forms/{id}/answers/{answer}': 'deleteFormAnswer',
    'POST /channels/{id}/publish': 'postChannelPublish',
    'POST /player/api/sync': 'postPlayerSync',
  });

  const tags = document.tags.map(({ name }) => name);
  expect(idsOf(operations.filter((one) => one.tags.length !== 1 || !tags.includes(one.tags[0])))).toEqual([]);
  expect(named('listTrashDevices').tags).toEqual(['devices']);
});

test('every operation declares the parameters in its path, and no others', () => {
  for (const { path, parameters } of operations) {
    const declared = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => name);
    expect(declared.sort(), path).toEqual([...(path.match(/(?<={)\w+/g) ?? [])].sort());
  }
});

test('items are shared by name, and every shared schema is used', () => {
  const { schema } = document.paths['/devices/{id}'].get.responses[200].content['application/json'];
  expect(schema.properties.resource).toEqual({ $ref: '#/components/schemas/Device' });

  const text = JSON.stringify(document);
  const unused = Object.keys(document.components.schemas).filter((name) => !text.includes(`/schemas/${name}"`));
  // That one is for receivers.
  expect(unused.filter((name) => name !== 'WebhookEvent')).toEqual([]);
  expect(text).not.toContain('$defs');
});

test('every operation says what it answers with; if not, give its route `reply`, `produces` or `status`', () => {
  expect(idsOf(operations.filter(({ responses }) => responses[200] && !responses[200].content))).toEqual([]);
  expect(named('getImageNewCloud').responses[200].content).toEqual({
    'image/jpeg': { schema: { type: 'string', format: 'binary' } },
  });
});

test('every upload has a body', () => {
  const uploads = operations.filter(({ path, summary }) => /upload$/.test(path) || /multipart/.test(summary));
  expect(idsOf(uploads)).toContain('postMediaUpload');
  for (const { path, requestBody } of uploads)
    expect(requestBody?.content['multipart/form-data'].schema.required, path).toEqual(
      path.endsWith('/finish') ? [] : ['file'],
    );
});

test('the security of every operation is what the server asks for', async () => {
  const known = Object.keys(document.components.securitySchemes);
  expect(operations.flatMap(schemesOf).filter((scheme) => !known.includes(scheme))).toEqual([]);

  const { token } = await portalOf(await world.as('reseller'));
  const send = async ({ method, url }, headers = {}) => {
    const reply = await fetch(world.url + url.replace(/{\w+}/g, '999999'), { method, headers, redirect: 'manual' });
    return { status: reply.status, text: await reply.text() };
  };
  for (const operation of operations) {
    const [schemes, { operationId, security }] = [schemesOf(operation), operation];
    const optional = security.length === 0 || security.some((way) => Object.keys(way).length === 0);
    const { status } = await send(operation);
    if (optional) expect(status, operationId).not.toBe(401);
    else if (schemes.includes('consoleCookie')) expect(status, operationId).toBe(401);
    // These handlers check their own secret, after the gate has checked the input.
    else expect([400, 401, 404], operationId).toContain(status);

    if (optional || !schemes.includes('consoleCookie')) continue;
    const { text } = await send(operation, { authorization: `Bearer ${token}` });
    expect(/"(in_person_only|step_done)"/.test(text), operationId).toBe(!schemes.includes('apiToken'));
  }
});

test('X-Account and Idempotency-Key are offered where they have an effect', () => {
  const headersOf = (id: string) => named(id).parameters.flatMap((one) => (one.in === 'header' ? one.name : []));
  expect(headersOf('createPlaylist')).toEqual(['X-Account', 'Idempotency-Key']);
  expect(headersOf('listDevices')).toEqual(['X-Account']);
  expect(headersOf('createToken')).toEqual(['Idempotency-Key']);
  expect(headersOf('postAuthLogin')).toEqual([]);
});

test('every type of event is a webhook, with its payload', () => {
  const { webhooks } = dereferenced(document);
  expect(Object.keys(webhooks)).toEqual(Object.keys(EVENT_PAYLOADS));
  for (const [type, { shape }] of Object.entries(EVENT_PAYLOADS)) {
    const { properties } = webhooks[type].post.requestBody.content['application/json'].schema;
    expect([properties.type.const, Object.keys(properties.data.properties)]).toEqual([type, Object.keys(shape)]);
  }
});

test('a generated client makes right calls', async () => {
  const portal = await portalOf(await world.as('reseller'));
  const { id } = await portal.signUp();
  expect(await furnish(world.url, portal.token, id, new Blob([await picture().png().toBuffer()]))).toEqual({
    playlists: ['Generated menu'],
    media: 'soup.png',
    code: 'not_found',
  });
});

test('right calls pass the type check, and each wrong call fails it', { timeout: 120_000 }, async () => {
  const [right, wrong] = ['right', 'wrong'].map((kind) => `tests/fixtures/client/${kind}-calls.ts`);
  const mistakes = readFileSync(wrong, 'utf8')
    .split('\n')
    .flatMap((line, index) => (line.startsWith('await') ? `${wrong}(${index + 1}` : []));
  const errors = await typeErrorsAgainst(world.url, right, wrong);
  expect([...new Set(errors.map((error) => error.split(',')[0]))], errors.join('\n')).toEqual(mistakes);
});
