import { MEGABYTE } from '#contract/constants.ts';
import { PLUGINS, type PluginName, sourceKey } from '#contract/plugins.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import { referencesOfLayout } from '#domain/references.ts';
import type { Excerpting } from '#server/kernel/excerpting.ts';
import { memo } from '#server/kernel/platform/memo.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { hashOf, PartGone, type PartReader } from '#server/modules/library/index.ts';

// Of some sources a screen gets only an excerpt: what the zones of its publications need. That is read from their parts.

/** The publication of a channel or of an overlay. */
export interface Root {
  table: 'publications' | 'overlays';
  part_id: number;
  digest: string;
}

/** By a source's key. */
export type Needs = Record<string, string[]>;

const needsByDigest = memo<Needs>(8 * MEGABYTE, (needs) => JSON.stringify(needs).length);

export function excerptingOf({ registry }: Platform, key: string): Excerpting | undefined {
  return registry.sections[key.slice(0, key.indexOf('/')) as PluginName]?.excerpting;
}

async function readNeeds({ db, registry }: Platform, reader: PartReader, root: Root): Promise<Needs> {
  const found = new Map<string, Set<string>>();
  const layouts = (await reader.below([root.part_id])).filter(({ kind }) => kind === 'layouts');
  for await (const [, { zones }] of reader.items<Canvas>(layouts)) {
    await pause();
    for (const zone of zones) {
      const references = referencesOfLayout({ zones: [zone] });
      for (const plugin of PLUGINS)
        for (const key of references[plugin]?.map((id) => sourceKey(plugin, id)) ?? [])
          for (const need of registry.sections[plugin].excerpting?.needsOf(zone) ?? [])
            found.set(key, (found.get(key) ?? new Set<string>()).add(need));
    }
  }
  // A part is corrected in place, so what was read may belong to a later digest.
  const rows = db.selectFrom(root.table).select('id').where('part_id', '=', root.part_id);
  if (!(await rows.where('digest', '=', root.digest).limit(1).executeTakeFirst())) throw new PartGone();
  return Object.fromEntries([...found].map(([key, needs]) => [key, [...needs]]));
}

/** Undefined if the publication has just been replaced. Its screens are then hinted to ask again. */
export function needsOf(platform: Platform, reader: PartReader, root: Root): Promise<Needs | undefined> {
  return needsByDigest(root.digest, () => readNeeds(platform, reader, root)).catch((error: unknown) => {
    if (error instanceof PartGone) return undefined;
    throw error;
  });
}

/** What some publications together need of a source. `excerpt` stands for that, and `digest` also for the source's content. */
export function excerptFor(
  publications: (Needs | undefined)[],
  { key, digest }: { key: string; digest: string },
): { needs: string[]; excerpt: string; digest: string } {
  const needs = [...new Set(publications.flatMap((one) => one?.[key] ?? []))].sort();
  const excerpt = hashOf(JSON.stringify(needs));
  return { needs, excerpt, digest: hashOf(digest + excerpt) };
}
