import { TableProperties } from 'lucide';
import type { ReactElement } from 'react';
import { ServiceCell } from '#features/integrations/index.ts';
import { useText } from '#features/kit/host/host.ts';
import { addButton } from '#features/kit/table/add-button.tsx';
import { TextCell } from '#features/kit/table/cells.tsx';
import { contentSection, NewItemDialog } from '#features/library/index.ts';
import type { DataSet } from '../schema.ts';
import { dynamicDataPages as description } from './description.ts';
import { UpdateDialog } from './update-dialog.tsx';

function RowsCell({ item }: { item: DataSet }): ReactElement {
  return <TextCell text={useText()('dynamic_data.row_count', { count: item.counts?.rows ?? 0 })} />;
}

function NewDialog({ onClose }: { onClose(): void }): ReactElement {
  const t = useText();
  const columns = [t('dynamic_data.first_column'), t('dynamic_data.second_column')];
  return <NewItemDialog fields={() => ({ columns, rows: [['', '']] })} onClose={onClose} />;
}

export const dynamicDataSection = contentSection<DataSet>('dynamic_data', {
  icon: description.icon,
  counted: ['rows'],
  columns: [
    { id: 'rows', label: 'dynamic_data.rows', width: 120, Cell: RowsCell },
    {
      id: 'service_id',
      label: 'dynamic_data.origin',
      width: 240,
      Cell: ({ item }) => <ServiceCell id={item.service_id} none={useText()('dynamic_data.typed')} />,
    },
  ],
  actions: [
    {
      label: 'dynamic_data.update',
      icon: TableProperties,
      group: 'edit',
      permission: 'update_dynamic_data',
      available: ({ item }) => item?.service_id === null,
      Dialog: UpdateDialog,
    },
  ],
  Summary: RowsCell,
  Add: addButton('content.dynamic_data.new', 'add_dynamic_data', NewDialog),
});
