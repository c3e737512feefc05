import { type FileHandle, open } from 'node:fs/promises';

export async function withOpenFile<Result>(
  path: string,
  flags: 'r' | 'r+',
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const file = await open(path, flags);
  return work(file).finally(() => file.close());
}
