import { type ReactElement, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Device } from '#contract/schemas/device.ts';
import { FieldsDialog } from '#features/kit/device-fields/fields-dialog.tsx';
import { useFields } from '#features/kit/device-fields/use-fields.ts';
import { FormField } from '#features/kit/forms/form.tsx';
import { useText } from '#features/kit/host/host.ts';
import { OperationDialog, useSavedToast } from '#features/kit/operations/operation-dialog.tsx';
import type { ActionProps } from '#features/kit/table/section.ts';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';

export { FieldsDialog };

/** Sets or removes one field of some devices. An account with no field is first asked to add one. */
export function ValuesDialog(props: ActionProps<Device>): ReactElement {
  const t = useText();
  const toast = useSavedToast();
  const fields = useFields().data.value?.resources ?? [];
  const [chosen, setChosen] = useState<string>();
  const [mode, setMode] = useState<'set' | 'remove'>('set');
  const key = chosen ?? fields[0]?.key;
  if (!key) return <FieldsDialog onClose={props.onClose} />;

  return (
    <OperationDialog
      {...props}
      title={t('device_fields.title')}
      operation="patchMulti"
      data={({ value }) => ({ fields: { [key]: mode === 'set' ? value : null } })}
      toast={toast}
    >
      <Select
        label={t('device_fields.field')}
        options={fields.map((field) => ({ value: field.key, label: field.name }))}
        value={key}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      />
      <Segmented
        label={t('editing.mode')}
        options={(['set', 'remove'] as const).map((value) => ({ value, label: t(`editing.modes.${value}`) }))}
        value={mode}
        onPress={setMode}
      />
      {mode === 'set' && (
        <FormField
          key={key}
          label={t('device_fields.value')}
          name="value"
          required
          maxLength={LIMITS.deviceFieldValueLength}
          defaultValue={props.target.item?.fields[key]}
        />
      )}
      <p>{t('device_fields.others_stay')}</p>
    </OperationDialog>
  );
}
