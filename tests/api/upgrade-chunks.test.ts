import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '#contract/constants.ts';
import { backUp } from '#server/kernel/backup/backup.ts';
import { withInstallation } from '#server/kernel/maintenance/installation.ts';
import { keepChunks } from '#server/kernel/pages/earlier-builds.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer({ empty: true });
const get = (name: string) => fetch(`${world.url}/widgets/chunks/${name}`);

/** Runs a build with these chunks, and then uninstalls it. Gives the key of its stored file. */
async function runBuild(chunks: Record<string, string>) {
  const build = join(world.folder.path, 'build');
  mkdirSync(`${build}/widgets/chunks`, { recursive: true });
  for (const [name, content] of Object.entries(chunks)) writeFileSync(`${build}/widgets/chunks/${name}`, content);
  await keepChunks(build).run(world.server.platform);
  rmSync(build, { recursive: true });
  const builds = await world.db.selectFrom('builds').selectAll().execute();
  return builds.find((row) => row.chunks.includes(Object.keys(chunks)[0])).key;
}

test("an earlier build's chunks are served from the storage for 60 days, and then removed", async () => {
  const chunks = { 'editor-old.js': 'export default "ü";', 'empty-old.js': '', 'table-old.js': 'export {};' };
  const key = await runBuild(chunks);
  for (const [name, content] of Object.entries(chunks)) {
    const reply = await get(name);
    expect([await reply.text(), reply.headers.get('content-type')]).toEqual([
      content,
      'text/javascript; charset=utf-8',
    ]);
  }
  for (const name of ['editor-never.js', 'editor_old.js']) expect((await get(name)).status).toBe(404);

  world.pass(59 * DAY);
  await runBuild({ 'table-old.js': chunks['table-old.js'] });
  expect((await get('editor-old.js')).status).toBe(200);
  world.pass(DAY);
  expect([(await get('editor-old.js')).status, await (await get('table-old.js')).text()]).toEqual([404, 'export {};']);
  await runBuild({ 'table-new.js': 'export {};' });
  expect(await world.server.platform.storage.read(key)).toBeUndefined();
});

test('a backup holds the earlier builds', async () => {
  const key = await runBuild({ 'kept-old.js': 'export {};' });
  const { manifest } = await withInstallation(world.server.platform.settings, world.folder.path, (opened) =>
    backUp(opened, join(world.folder.path, 'backup')),
  );
  expect(manifest.contents).toHaveProperty([`files/${key}`]);
});
