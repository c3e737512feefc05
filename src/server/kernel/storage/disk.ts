import { mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Storage, scratchIn, unlessMissing } from './storage.ts';

export async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

export function diskStorage(dataFolder: string): Storage {
  const pathOf = (key: string): string => join(dataFolder, 'files', key);

  const storage: Storage = {
    withScratch: scratchIn(dataFolder),

    async adopt(key, path) {
      await flush(path, 'r+');
      await mkdir(dirname(pathOf(key)), { recursive: true, mode: 0o700 });
      await rename(path, pathOf(key));
      // So that the new name outlives a power cut too. Windows cannot do this for a folder.
      if (process.platform !== 'win32') await flush(dirname(pathOf(key)), 'r');
    },

    write: (key, content) =>
      storage.withScratch(async (folder) => {
        await writeFile(join(folder, 'file'), content);
        await storage.adopt(key, join(folder, 'file'));
      }),

    read: (key) => readFile(pathOf(key)).catch(unlessMissing),
    stream: async (key, range) => (await open(pathOf(key)).catch(unlessMissing))?.createReadStream(range),
    remove: (key) => rm(pathOf(key), { force: true }),
  };
  return storage;
}
