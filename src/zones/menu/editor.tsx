import { UtensilsCrossed } from 'lucide';
import { sourceKey } from '#contract/plugins.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { LETTERING } from '#features/kit/zones/controls.tsx';
import type { ZoneEditor } from '#features/kit/zones/zone-editor.ts';

export const editor: ZoneEditor<'menu'> = {
  icon: UtensilsCrossed,
  name: 'layouts.kinds.menu',
  defaults: {
    source: 'typed',
    sections: [],
    table_id: null,
    table_columns: null,
    table_photos: [],
    match_column: '',
    match_value: '',
    style: 'list',
    columns: 0,
    currency: null,
    seconds: 10,
    ...LETTERING,
    size: 44,
    accent: '#d9822b',
    heading_font: null,
  },
  shape: { width: 1800, height: 960 },
  summarise({ source, sections, table_id }, { preview, isDeleted }, t) {
    if (source === 'typed') {
      const names = sections.flatMap(({ items }) => items.flatMap(({ name }) => name.trim() || []));
      return names.length > 0
        ? { text: names.join(', ').slice(0, 60) }
        : { lack: 'empty', text: t('layouts.enter_menu') };
    }
    if (table_id === null) return { lack: 'empty', text: t('content.dynamic_data.choose') };
    if (isDeleted('dynamic_data', table_id)) return { lack: 'deleted', text: t('layouts.deleted.item') };
    return { text: preview?.sources[sourceKey('dynamic_data', table_id)]?.name ?? '' };
  },
  Settings: onDemand(async () => (await import('./settings.tsx')).MenuSettings, ['menu']),
  InPlace: onDemand(async () => (await import('./editor/sheet.tsx')).MenuSheet, ['menu']),
};
