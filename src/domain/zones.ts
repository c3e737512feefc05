import type { Zone } from '#contract/schemas/layout.ts';
import type { Lettering } from '#contract/schemas/zone-parts.ts';
import { KINDS } from '#zones/generated/kinds.ts';
import type { ZoneKindName } from '#zones/list.ts';
import type { Fill, ZoneKind } from './zone-kind.ts';

const BY_KIND: { [Kind in ZoneKindName]: ZoneKind<Kind> } = KINDS;

/** Undefined for a kind that this build does not know, as a screen may meet before its update. */
export function kindOf({ kind }: Zone): ZoneKind<ZoneKindName> | undefined {
  return BY_KIND[kind] as ZoneKind<ZoneKindName> | undefined;
}

/** The zone with a device's fields in its texts. */
export function filledZone(zone: Zone, fill: Fill): Zone {
  return { ...zone, ...kindOf(zone)?.fillIn?.(zone, fill) } as Zone;
}

export function hasLettering(zone: Zone): zone is Zone & Lettering {
  return kindOf(zone)?.lettering === true;
}
