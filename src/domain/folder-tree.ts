import { ROOT_FOLDER } from '#contract/constants.ts';

import type { Folder, Resource } from '#contract/schemas/section.ts';

interface Node {
  id: number;
  parent_folder: number;
}

/** A list's rows are folders and items, whose ids may be the same. */
export function isFolder(row: Resource): row is Folder {
  return (row as Partial<Folder>).meta?.type === 'Folder';
}

/** The ids of these folders, then those of all below them. */
export function subtree(folders: readonly Node[], ...tops: number[]): number[] {
  const children = new Map<number, number[]>();
  for (const folder of folders)
    children.set(folder.parent_folder, [...(children.get(folder.parent_folder) ?? []), folder.id]);

  const ids = new Set(tops);
  for (const parent of ids) for (const child of children.get(parent) ?? []) ids.add(child);
  return [...ids];
}

/** The folders from the top down to this one. Empty for the root, or for an id that is unknown. */
export function pathTo<Known extends Node>(folders: readonly Known[], id: number): Known[] {
  const byId = new Map(folders.map((folder) => [folder.id, folder]));
  const path: Known[] = [];
  for (let next = id; next !== ROOT_FOLDER && path.length < folders.length; ) {
    const folder = byId.get(next);
    if (!folder) break;
    path.unshift(folder);
    next = folder.parent_folder;
  }
  return path;
}
