import type { Zone } from '#contract/schemas/layout.ts';
import type { Interaction } from '#contract/schemas/zone-parts.ts';

type Holder = Pick<Zone, 'interaction'>;

/** A `KeyboardEvent.key` as it is compared: a letter is the same with Shift and without. */
export function keyName(key: string): string {
  return key.length === 1 ? key.toLowerCase() : key;
}

/** The interaction of the foremost zone that listens for a key. */
export function interactionForKey(zones: Holder[], key: string): Interaction | undefined {
  const listening = zones.filter(({ interaction }) => interaction?.key && keyName(interaction.key) === keyName(key));
  return listening.pop()?.interaction ?? undefined;
}

function signaturesOf(zones: Holder[]): string[] {
  return zones.flatMap(({ interaction: one }) =>
    one ? JSON.stringify([one.layout_id, one.touch, one.key, one.idle_seconds]) : [],
  );
}

/** Zones have no ids, so interactions are compared as a collection: there are more, or one that was there is not. */
export function interactionChanges(before: Holder[], after: Holder[]): { adds: boolean; edits: boolean } {
  const [old, left] = [signaturesOf(before), signaturesOf(after)];
  const adds = left.length > old.length;
  for (const signature of old) {
    const place = left.indexOf(signature);
    if (place < 0) return { adds, edits: true };
    left.splice(place, 1);
  }
  return { adds, edits: false };
}
