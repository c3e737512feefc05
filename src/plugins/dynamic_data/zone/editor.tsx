import { Table2 } from 'lucide';
import type { ReactElement } from 'react';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { AlignmentSettings, LETTERING, LetteringSettings, PADDED } from '#features/kit/zones/controls.tsx';
import { ItemSettings, summariseItem } from '#features/kit/zones/plugin-item.tsx';
import type { SettingsProps, ZoneEditor } from '#features/kit/zones/zone-editor.ts';

const OwnSettings = onDemand(async () => (await import('./settings.tsx')).DynamicDataSettings, ['dynamic_data']);

function Settings(props: SettingsProps<ZoneOf<'dynamic_data'>>): ReactElement {
  return (
    <>
      <ItemSettings {...props}>
        <OwnSettings {...props} />
      </ItemSettings>
      <LetteringSettings {...props} />
      <AlignmentSettings {...props} />
    </>
  );
}

export const editor: ZoneEditor<'dynamic_data'> = {
  icon: Table2,
  name: 'shell.pages.dynamic_data',
  defaults: {
    item_id: null,
    view: 'table',
    columns: [],
    headings: true,
    template: '',
    match_column: '',
    match_value: '',
    seconds: 10,
    ...LETTERING,
    ...PADDED,
    size: 48,
    align: 'start',
    valign: 'start',
  },
  summarise: summariseItem,
  Settings,
};
