import { LAYOUT_SIZES } from '#contract/content.ts';
import type { Canvas, Zone, ZoneOf } from '#contract/schemas/layout.ts';
import { textColourOn } from '#domain/colour.ts';
import { hasLettering } from '#domain/zones.ts';
import type { ZoneKindName } from '#zones/list.ts';
import { keptInside, type Rectangle, scaledLooks } from './geometry.ts';
import { editorOf } from './zone-editors.ts';

export function zoneOf<Kind extends ZoneKindName>(kind: Kind, box: Rectangle, own: Partial<ZoneOf<Kind>> = {}): Zone {
  return { ...box, background: null, kind, ...editorOf(kind).defaults, ...own } as Zone;
}

/** In the shape of its kind, with letters that suit the layout's size and can be read on it. */
export function newZone(kind: ZoneKindName, layout: Canvas): Zone {
  const scale = Math.min(layout.width, layout.height) / LAYOUT_SIZES.landscape.height;
  const { shape = { width: 960, height: 540 } } = editorOf(kind);
  const [width, height] = [Math.min(shape.width * scale, layout.width), shape.height * scale];
  const y = shape.atBottom ? layout.height : (layout.height - height) / 2;
  const zone = zoneOf(kind, keptInside({ x: (layout.width - width) / 2, y, width, height }, layout));
  return {
    ...zone,
    ...scaledLooks(zone, scale),
    ...(hasLettering(zone) && { colour: textColourOn(layout.background) }),
  };
}
