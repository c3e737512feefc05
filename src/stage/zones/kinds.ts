import type { Zone } from '#contract/schemas/layout.ts';
import { PLUGIN_ZONE_KINDS } from '#plugins/zones.ts';
import type { Running, Scene, ZoneKind, ZoneOf } from '../setting.ts';
import { clock } from './clock.ts';
import { media } from './media.ts';
import { playlist } from './playlist.ts';
import { qr } from './qr.ts';
import { text } from './text.ts';
import { ticker } from './ticker.ts';
import { web } from './web.ts';

export const ZONE_KINDS: { [Kind in Zone['kind']]: ZoneKind<Kind> } = {
  playlist,
  media,
  text,
  clock,
  ticker,
  qr,
  web,
  ...PLUGIN_ZONE_KINDS,
};

/** Fetches the code of these zones, so that they can be shown with the server gone. */
export async function loadZones(zones: Zone[]): Promise<void> {
  await Promise.all(zones.map(({ kind }) => ZONE_KINDS[kind]?.load?.()));
}

/** A kind that this build does not know, as a screen may meet before its update, leaves its box empty. */
export function mountZone<Kind extends Zone['kind']>(
  box: HTMLElement,
  zone: ZoneOf<Kind> & { kind: Kind },
  scene: Scene,
): Running {
  return ZONE_KINDS[zone.kind as Kind]?.mount(box, zone, scene) ?? {};
}
