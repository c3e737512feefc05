import { isPlugin, sourceKey } from '#contract/plugins.ts';
import type { Preview } from '#contract/schemas/publication.ts';
import type { References } from '#domain/references.ts';

export function holds(preview: Preview, section: keyof References, id: number): boolean {
  if (isPlugin(section)) return sourceKey(section, id) in preview.sources;
  return section !== 'channels' && section !== 'campaigns' && (preview[section] ?? []).some((item) => item.id === id);
}
