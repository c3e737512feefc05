import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import type { Agent } from './agent.ts';
import { upload } from './media-files.ts';
import type { useServer } from './test-server.ts';

type World = ReturnType<typeof useServer>;

/** Uploads a file and waits for any conversion. Gives the item with the `files` that screens get, or the `cause` why there are none. */
export async function converted(world: World, agent: Agent, content: Buffer, name = 'file.dat') {
  const { status, body } = await upload(agent, name, content);
  if (status !== 200) return { cause: `${status} ${body.message}` };
  const item = await vi.waitUntil(
    async () => {
      const { resource } = (await agent.get(`/media/${body.resource.id}`)).body;
      return resource.status !== 'converting' && resource;
    },
    { timeout: 120_000, interval: 100 },
  );
  if (item.status === 'failed') return { cause: `failed ${item.failure}` };
  const { media, urls } = (await agent.get('/previews', { media: item.id })).body;
  const read = async ({ hash }) => Buffer.from(await (await fetch(world.url + urls[hash])).arrayBuffer());
  return { ...item, first: body.resource, files: await Promise.all(media[0].files.map(read)) };
}

/** How many files are stored, or lie in scratch folders. */
export function countFiles(world: World, names = ['files/media', 'incoming']) {
  const folders = names.map((name) => join(world.folder.path, name)).filter(existsSync);
  return folders
    .flatMap((path) => readdirSync(path, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile()).length;
}
