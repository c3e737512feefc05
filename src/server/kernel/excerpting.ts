import type { Zone } from '#contract/schemas/layout.ts';

/** How a plugin's source is cut down to an excerpt: what the zones of one screen need of it. */
export interface Excerpting {
  /** Of a zone that refers to the item. What the texts mean is the plugin's own affair. */
  needsOf(zone: Zone): string[];
  excerptOf(source: object, needs: string[]): object;
}
