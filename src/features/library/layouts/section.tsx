import { LayoutTemplate, MonitorPlay } from 'lucide';
import type { ReactElement } from 'react';
import { SHOW_LAYOUT } from '#contract/permissions.ts';
import type { Layout } from '#contract/schemas/layout.ts';
import { withoutMissing } from '#domain/references.ts';
import { useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { addButton } from '#features/kit/table/add-button.tsx';
import { TextCell } from '#features/kit/table/cells.tsx';
import { contentSection } from '../content/content-section.tsx';
import { duplicateAction } from '../content/duplicate.ts';
import { holds } from '../content/holds.ts';
import { LayoutPicture } from '../content/item-picture.tsx';
import { layouts as description } from './description.ts';
import { NewLayoutDialog, ShowLayoutDialog } from './dialogs.ts';

function SizeCell({ item }: { item: Layout }): ReactElement {
  return <TextCell text={`${item.width} × ${item.height}`} />;
}

function ZonesCell({ item }: { item: Layout }): ReactElement {
  return <TextCell text={useText()('layouts.zone_count', { count: item.zones.length })} />;
}

export const layoutsSection = contentSection<Layout>('layouts', {
  Picture: LayoutPicture,
  icon: description.icon,
  columns: [
    { id: 'width', label: 'layouts.size', width: 130, sortable: true, Cell: SizeCell },
    { id: 'zones', label: 'layouts.zones', width: 110, spare: true, Cell: ZonesCell },
  ],
  filterable: [
    { id: 'width', label: 'layouts.width', kind: 'number' },
    { id: 'height', label: 'layouts.height', kind: 'number' },
  ],
  actions: [
    {
      label: 'layouts.show.title',
      icon: MonitorPlay,
      group: 'edit',
      permission: SHOW_LAYOUT,
      available: ({ item }) => item !== undefined,
      Dialog: ShowLayoutDialog,
    },
    duplicateAction<Layout>('layouts', ({ width, height, background, zones }, remaining) => ({
      ...{ width, height, background },
      zones: withoutMissing(zones, (section, id) => holds(remaining, section, id)),
    })),
    {
      label: 'layouts.save_template',
      icon: LayoutTemplate,
      group: 'edit',
      permission: 'manage_templates',
      available: ({ item }) => item !== undefined,
      Dialog: onDemand(
        () => import('../templates/dialogs.tsx').then((module) => module.SaveAsTemplateDialog),
        ['templates'],
      ),
    },
  ],
  views: { gallery: onDemand(() => import('./gallery.tsx').then((module) => module.LayoutGallery), ['views']) },
  Summary: SizeCell,
  Add: addButton('content.layouts.new', 'add_layouts', NewLayoutDialog),
});
