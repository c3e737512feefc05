import { batches, groupedBy, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { HOLDERS } from './removal.ts';

/** The files of an account that nothing holds but earlier revisions of its channels. */
export interface RevisionFiles {
  bytes: number;
  /** Of the files that one revision holds alone, by its id. */
  bytesAlone: Map<number, number>;
  /** All revisions that hold any of them. */
  revisions: number[];
}

/** The id and the size are the file's. */
type FileUse = { id: number; size: number; part_id: number };

/** What keeps a part: nothing, the revision with this id, several revisions, or something that is in use. */
type Keeper = undefined | number | 'revisions' | 'in use';

function both(one: Keeper, other: Keeper): Keeper {
  if (one === undefined || other === undefined || one === other) return one ?? other;
  return one === 'in use' || other === 'in use' ? 'in use' : 'revisions';
}

/** For some parts and all that lead to them: the parts that use each. */
async function usersByPart({ db }: Platform, parts: number[]): Promise<Map<number, number[]>> {
  const users = new Map(parts.map((id): [number, number[]] => [id, []]));
  for (let level = [...users.keys()]; level.length > 0; ) {
    const next: number[] = [];
    for await (const batch of batches(level, SMALL_BATCH))
      for (const { part_id, used_id } of await db
        .selectFrom('part_uses')
        .selectAll()
        .where('used_id', 'in', batch)
        .execute()) {
        users.get(used_id)?.push(part_id);
        if (users.has(part_id)) continue;
        users.set(part_id, []);
        next.push(part_id);
      }
    level = next;
  }
  return users;
}

/** Some parts and all that they lead to. */
async function partsBelow({ db }: Platform, roots: number[]): Promise<number[]> {
  const found = new Set<number>();
  for (let level = roots; level.length > 0; ) {
    for (const id of level) found.add(id);
    const next = new Set<number>();
    for await (const batch of batches(level, SMALL_BATCH)) {
      const links = db.selectFrom('part_uses').select('used_id').distinct().where('part_id', 'in', batch);
      for (const { used_id } of await links.execute()) if (!found.has(used_id)) next.add(used_id);
    }
    level = [...next];
  }
  return [...found];
}

/** Every use of the files that only parts hold. With `among`, only of the files that one of these parts holds. */
function usesOfPartFiles({ db }: Platform, among?: number[]): Promise<FileUse[]> {
  const ofItems = db.selectFrom('file_uses as other').select('other.file_id').where('other.part_id', 'is', null);
  const uses = db
    .selectFrom('files')
    .innerJoin('file_uses', 'file_uses.file_id', 'files.id')
    .select(['files.id', 'files.size', 'file_uses.part_id'])
    .where((eb) => eb.not(eb.exists(ofItems.where('other.file_id', '=', eb.ref('files.id')))))
    .$narrowType<{ part_id: number }>();
  if (!among) return uses.execute();
  const held = db.selectFrom('file_uses as own').select('own.file_id').where('own.part_id', 'in', among);
  return uses.where('files.id', 'in', held).execute();
}

/** Walks up from some files to the revisions that keep them. */
async function traceToRevisions(platform: Platform, uses: FileUse[]): Promise<RevisionFiles> {
  const { db } = platform;
  const users = await usersByPart(
    platform,
    uses.map(({ part_id }) => part_id),
  );

  const direct = new Map<number, Keeper>();
  const revisions: { id: number; part_id: number }[] = [];
  for await (const batch of batches([...users.keys()]))
    for (const table of HOLDERS) {
      const rows = db.selectFrom(table as 'revisions').select(['id', 'part_id']);
      for (const row of await rows.where('part_id', 'in', batch).execute()) {
        if (table === 'revisions') revisions.push(row);
        direct.set(row.part_id, both(direct.get(row.part_id), table === 'revisions' ? row.id : 'in use'));
      }
    }

  const keepers = new Map<number, Keeper>();
  function keeperOf(part: number): Keeper {
    if (!keepers.has(part)) keepers.set(part, (users.get(part) ?? []).map(keeperOf).reduce(both, direct.get(part)));
    return keepers.get(part);
  }

  let bytes = 0;
  const [bytesAlone, holding] = [new Map<number, number>(), new Set<number>()];
  for (const ofFile of groupedBy(uses, ({ id }) => id).values()) {
    await pause();
    const keeper = ofFile.map(({ part_id }) => keeperOf(part_id)).reduce(both, undefined);
    if (keeper === undefined || keeper === 'in use') continue;
    const size = ofFile[0]?.size ?? 0;
    bytes += size;
    if (keeper !== 'revisions') bytesAlone.set(keeper, (bytesAlone.get(keeper) ?? 0) + size);
    for (const { part_id } of ofFile) holding.add(part_id);
  }
  // A set is walked with whatever is added on the way.
  for (const part of holding) for (const user of users.get(part) ?? []) holding.add(user);
  return { bytes, bytesAlone, revisions: revisions.flatMap(({ id, part_id }) => (holding.has(part_id) ? id : [])) };
}

/** It takes a database that is confined to an account. */
export async function revisionFiles(platform: Platform): Promise<RevisionFiles> {
  return traceToRevisions(platform, await usesOfPartFiles(platform));
}

/** `bytesAlone` for the revisions that have these parts, without a look at the account's other files. */
export async function bytesHeldAlone(platform: Platform, roots: number[]): Promise<RevisionFiles['bytesAlone']> {
  const uses: FileUse[][] = [];
  for await (const batch of batches(await partsBelow(platform, roots)))
    uses.push(await usesOfPartFiles(platform, batch));
  return (await traceToRevisions(platform, uses.flat())).bytesAlone;
}
