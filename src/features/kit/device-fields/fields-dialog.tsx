import { Pencil, Plus, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { LIMITS } from '#contract/limits.ts';
import type { DeviceField, DeviceFieldUsage } from '#contract/schemas/device-field.ts';
import { placeholderOf } from '#domain/device-fields.ts';
import { nameList } from '#domain/name-list.ts';
import { Alert } from '#ui/alert.tsx';
import { IconButton } from '#ui/button.tsx';
import { DialogActions } from '#ui/dialog.tsx';
import { muted, pair, stack, strong } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import * as css from '../forms/entries.css.ts';
import { Form, FormField, SubmitButton } from '../forms/form.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { ErrorCard } from '../host/error-card.tsx';
import { useHost, useText } from '../host/host.ts';
import { Modal } from '../host/modal.tsx';
import { useWatched } from '../host/use-watched.ts';
import { keyFor } from './key.ts';
import { useFields } from './use-fields.ts';

interface FieldProps {
  field: DeviceField;
  onClose(): void;
}

/** Makes a call about the fields, and has all that shows them fetch them again. */
function useChange(): (method: 'POST' | 'PUT' | 'DELETE', id?: number, body?: object) => Promise<void> {
  const { client } = useHost();
  return async (method, id, body) => {
    await client.call(id ? `/device-fields/${id}` : '/device-fields', { method, body });
    storeOf(client).refresh('deviceFields');
  };
}

function NewField(): ReactElement {
  const t = useText();
  const change = useChange();
  const [name, setName] = useState('');
  const [typedKey, setTypedKey] = useState<string>();
  const key = typedKey ?? keyFor(name);

  async function add(): Promise<void> {
    await change('POST', undefined, { name, key });
    setName('');
    setTypedKey(undefined);
  }
  return (
    <Form onSubmit={add}>
      <div className={pair}>
        <FormField
          label={t('device_fields.new_name')}
          name="name"
          required
          autoFocus
          autoComplete="off"
          placeholder={t('device_fields.example')}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <FormField
          label={t('device_fields.key')}
          hint={t('device_fields.key_hint', { placeholder: placeholderOf(key || keyFor(t('device_fields.example'))) })}
          name="key"
          required
          autoComplete="off"
          spellcheck={false}
          maxLength={LIMITS.deviceFieldKeyLength}
          value={key}
          onInput={({ currentTarget }) => setTypedKey(currentTarget.value)}
        />
      </div>
      <DialogActions>
        <SubmitButton icon={Plus}>{t('device_fields.add')}</SubmitButton>
      </DialogActions>
    </Form>
  );
}

function RenameDialog({ field, onClose }: FieldProps): ReactElement {
  const t = useText();
  const change = useChange();
  return (
    <FormDialog
      title={t('device_fields.rename', { name: field.name })}
      onSubmit={({ name }) => change('PUT', field.id, { name })}
      onClose={onClose}
    >
      <FormField
        label={t('device_fields.name')}
        hint={t('device_fields.rename_hint', { placeholder: placeholderOf(field.key) })}
        name="name"
        required
        autoFocus
        defaultValue={field.name}
      />
    </FormDialog>
  );
}

function Consequences({ usage }: { usage: DeviceFieldUsage }): ReactElement {
  const t = useText();
  return (
    <>
      {usage.published && <Alert tone="warning">{t('device_fields.errors.campaign')}</Alert>}
      <p>{t('device_fields.usage.devices', { count: usage.devices })}</p>
      {usage.lists > 0 && <p>{t('device_fields.usage.lists', { count: usage.lists })}</p>}
      {(['layouts', 'templates', 'media', 'campaigns'] as const).map((kind) => {
        const { count, names } = usage[kind];
        return (
          count > 0 && (
            <div key={kind}>
              <p>{t(`device_fields.usage.${kind}`, { count })}</p>
              <p className={muted}>{names.length > 0 && nameList(names, count)}</p>
            </div>
          )
        );
      })}
    </>
  );
}

function DeleteDialog({ field, onClose }: FieldProps): ReactElement {
  const t = useText();
  const change = useChange();
  const { data, error, retry } = useWatched<DeviceFieldUsage>({
    section: 'campaigns',
    path: `/device-fields/${field.id}/usage`,
  });
  const title = t('device_fields.delete', { name: field.name });
  if (data.value && !data.value.published)
    return (
      <FormDialog
        title={title}
        submitLabel={t('common.delete')}
        destructive
        onSubmit={() => change('DELETE', field.id)}
        onClose={onClose}
      >
        <Consequences usage={data.value} />
      </FormDialog>
    );
  return (
    <Modal title={title} onClose={onClose}>
      <div className={stack}>
        {data.value && <Consequences usage={data.value} />}
        {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
        {!data.value && !error.value && <Loading label={t('common.loading')} />}
      </div>
    </Modal>
  );
}

/** Where an account defines its fields. */
export function FieldsDialog({ onClose }: { onClose(): void }): ReactElement {
  const t = useText();
  const { data, error, retry } = useFields();
  const [open, setOpen] = useState<{ Dialog: typeof RenameDialog; field: DeviceField }>();
  const fields = data.value?.resources;

  return (
    <>
      <Modal title={t('device_fields.title')} width="medium" onClose={onClose}>
        <div className={stack}>
          <p className={muted}>{t('device_fields.about')}</p>
          {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
          {!fields && !error.value && <Loading label={t('common.loading')} />}
          {fields && fields.length > 0 && (
            <ul className={css.entries}>
              {fields.map((field) => (
                <li key={field.id} className={css.entry}>
                  <div className={css.about}>
                    <div className={strong}>{field.name}</div>
                    <div className={muted}>{placeholderOf(field.key)}</div>
                  </div>
                  <IconButton
                    icon={Pencil}
                    label={t('device_fields.rename', { name: field.name })}
                    onClick={() => setOpen({ Dialog: RenameDialog, field })}
                  />
                  <IconButton
                    icon={Trash2}
                    label={t('device_fields.delete', { name: field.name })}
                    onClick={() => setOpen({ Dialog: DeleteDialog, field })}
                  />
                </li>
              ))}
            </ul>
          )}
          <NewField />
        </div>
      </Modal>
      {open && <open.Dialog field={open.field} onClose={() => setOpen(undefined)} />}
    </>
  );
}
