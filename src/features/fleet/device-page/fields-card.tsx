import type { ReactElement } from 'react';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Device, DeviceChange } from '#contract/schemas/device.ts';
import { placeholderOf } from '#domain/device-fields.ts';
import { useFields } from '#features/kit/device-fields/use-fields.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useText } from '#features/kit/host/host.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Field } from '#ui/field.tsx';
import { pair } from '#ui/layout.css.ts';

/** In the form each field is a value of its own, so that two people can edit different ones at once. */
export type FieldValues = Partial<Record<`${typeof FIELD_COLUMN}${string}`, string>>;

export function fieldValuesOf({ fields }: Device): FieldValues {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [FIELD_COLUMN + key, value]));
}

/** The form's changes, with those of the fields as the API takes them. */
export function withFieldsNested(changes: object): DeviceChange {
  const entries = Object.entries(changes);
  const own = entries.filter(([name]) => name.startsWith(FIELD_COLUMN));
  const fields = Object.fromEntries(own.map(([name, value]) => [name.slice(FIELD_COLUMN.length), value ?? null]));
  return { ...Object.fromEntries(entries.filter((entry) => !own.includes(entry))), ...(own.length > 0 && { fields }) };
}

interface Props {
  values: FieldValues;
  change(change: FieldValues): void;
  onManage(): void;
}

export function FieldsCard({ values, change, onManage }: Props): ReactElement {
  const t = useText();
  const { data, error, retry } = useFields();
  const fields = data.value?.resources ?? [];
  return (
    <Card
      title={t('device_fields.title')}
      text={t('device_fields.about')}
      action={<Button onClick={onManage}>{t('device_fields.manage')}</Button>}
    >
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {fields.length > 0 && (
        <div className={pair}>
          {fields.map(({ key, name }) => (
            <Field
              key={key}
              label={name}
              hint={placeholderOf(key)}
              maxLength={LIMITS.deviceFieldValueLength}
              value={values[`${FIELD_COLUMN}${key}`] ?? ''}
              onInput={({ currentTarget }) => change({ [FIELD_COLUMN + key]: currentTarget.value || undefined })}
            />
          ))}
        </div>
      )}
    </Card>
  );
}
