import type { ContentSection } from '#contract/content.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import type { Lettering } from '#contract/schemas/zone-parts.ts';
import type { ZoneKindName } from '#zones/list.ts';

/** Where an item that is referred to lies. */
export type ReferredSection = ContentSection | 'fonts';

/** Gives the id to store in place of this one: the same, a copy's, or null for an item that is gone. Null stays null. */
export type MapId = (section: ReferredSection, id: number | null) => number | null;

/** In an `address` a value is escaped, so that it stays text. */
export type Fill = (text: string, where?: 'text' | 'address') => string;

type IsLettered<Fields> = Fields extends Lettering ? true : false;

/** What the server, the screens and the console all know of a kind of zone. Its `kind.ts` exports it. */
export interface ZoneKind<Kind extends ZoneKindName> {
  /**
   * Passes each id in the zone through `map`, and gives the fields that hold the results. Publishing, usage, delete warnings,
   * templates, copies and previews learn in this way alone what a zone refers to. The font and the interaction are seen to.
   */
  mapReferences(zone: ZoneOf<Kind>, map: MapId): Partial<ZoneOf<Kind>>;
  /** Whether its schema has `lettering`. It then refers to its font, is drawn in it, and its text scales with the layout. */
  lettering: IsLettered<ZoneOf<Kind>>;
  /** Passes each text that may name a device's fields, as `{device.store}`, through `fill`, and gives the fields that hold the results. */
  fillIn?(zone: ZoneOf<Kind>, fill: Fill): Partial<ZoneOf<Kind>>;
  /** It shows only the media and playlists that it refers to. A layout of such zones is passed over while none may play. */
  mediaOnly?: true;
}
