import { ROOT_FOLDER } from '#contract/constants.ts';
import { fold } from '#domain/folding.ts';
import { foldersOf } from '#server/kernel/folders/folders.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { folderPaths } from '#server/kernel/sheets/folder-paths.ts';

/** The ids of all in the account that a cell could mean. */
export type Finder = (text: string) => number[];

function finder(entries: [string, number][], keyOf: (text: string) => string): Finder {
  const byKey = new Map<string, number[]>();
  for (const [text, id] of entries) byKey.set(keyOf(text), [...(byKey.get(keyOf(text)) ?? []), id]);
  return (text) => byKey.get(keyOf(text)) ?? [];
}

function pathKey(path: string): string {
  return path.split('/').map(fold).filter(Boolean).join('/');
}

export async function channelFinder({ db }: Context): Promise<Finder> {
  const channels = await db.selectFrom('channels').select(['id', 'name']).where('deleted_at', 'is', null).execute();
  return finder(
    channels.map(({ id, name }) => [name, id]),
    fold,
  );
}

/** By path, or by the folder's name alone. */
export async function folderFinder(context: Context): Promise<Finder> {
  const folders = await foldersOf(context, 'devices');
  const paths = [...folderPaths(folders)].map(([id, path]): [string, number] => [path, id]);
  const byPath = finder([['/', ROOT_FOLDER], ...paths], pathKey);
  const byName = finder(
    folders.map(({ id, name }) => [name, id]),
    fold,
  );
  return (text) => (byPath(text).length > 0 ? byPath(text) : byName(text));
}

export function licenseKey(text: string): string {
  // PostgreSQL refuses a query with a NUL in it.
  return text.toUpperCase().replaceAll('\0', '');
}

export interface NamedLicense {
  id: number;
  device_id: number | null;
  valid_until: number | null;
}

/** For one batch of rows, because an account has as many licences as devices. */
export async function licensesByKey({ db }: Context, texts: string[]): Promise<Map<string, NamedLicense>> {
  if (texts.length === 0) return new Map();
  const licenses = await db
    .selectFrom('licenses')
    .select(['id', 'key', 'device_id', 'valid_until'])
    .where('key', 'in', texts.map(licenseKey))
    .execute();
  return new Map(licenses.map((license) => [license.key, license]));
}
