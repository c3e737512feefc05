import type { ZoneKind } from '#domain/zone-kind.ts';

export const kind: ZoneKind<'menu'> = {
  mapReferences: ({ sections, table_id, table_photos, heading_font }, map) => ({
    sections: sections.map((section) => ({
      ...section,
      items: section.items.map((item) => ({ ...item, media_id: map('media', item.media_id) })),
    })),
    table_id: map('dynamic_data', table_id),
    table_photos: table_photos.flatMap((photo) => {
      const media_id = map('media', photo.media_id);
      return media_id ? { ...photo, media_id } : [];
    }),
    heading_font: typeof heading_font === 'number' ? map('fonts', heading_font) : heading_font,
  }),
  lettering: true,
  fillIn: ({ sections, match_value }, fill) => ({
    match_value: fill(match_value),
    sections: sections.map((section) => ({
      ...section,
      name: fill(section.name),
      price_headings: section.price_headings.map((heading) => fill(heading)),
      items: section.items.map((item) => ({
        ...item,
        name: fill(item.name),
        description: fill(item.description),
        prices: item.prices.map((price) => fill(price)),
      })),
    })),
  }),
};
