import type { ReactElement } from 'react';
import { contentSection } from '#features/content/description.tsx';
import { NewItemDialog } from '#features/content/new-item-dialog.tsx';
import { useText } from '#features/host/host.ts';
import { addButton } from '#features/resource-table/add-button.tsx';
import { TextCell } from '#features/resource-table/cells.tsx';
import { ServiceCell } from '#features/services/service-cell.tsx';
import type { Placement } from '../schema.ts';

function UnitsCell({ item }: { item: Placement }): ReactElement {
  return <TextCell text={useText()('hivestack.unit_count', { count: item.units.length })} />;
}

export const hivestackSection = contentSection<Placement>('hivestack', {
  columns: [
    { id: 'units', label: 'hivestack.units', width: 160, Cell: UnitsCell },
    {
      id: 'service_id',
      label: 'hivestack.account',
      width: 240,
      Cell: ({ item }) => <ServiceCell id={item.service_id} none={useText()('hivestack.no_account')} />,
    },
  ],
  Summary: UnitsCell,
  Add: addButton('content.hivestack.new', 'edit_hivestack', NewItemDialog),
});
