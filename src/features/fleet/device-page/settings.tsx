import { type ReactElement, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { MultiOutput } from '#contract/schemas/screen-settings.ts';
import { FieldsDialog } from '#features/kit/device-fields/fields-dialog.tsx';
import { FolderPicker } from '#features/kit/folders/folder-picker.tsx';
import { Form, FormField } from '#features/kit/forms/form.tsx';
import { useCloseWarning } from '#features/kit/forms/leave-guard.tsx';
import { SaveBar } from '#features/kit/forms/save-bar.tsx';
import { useItemEdits } from '#features/kit/forms/use-edits.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { TagPicker } from '#features/kit/tags/tag-picker.tsx';
import { Card } from '#ui/card.tsx';
import { Checkbox } from '#ui/checkbox.tsx';
import { classes } from '#ui/classes.ts';
import { input } from '#ui/field.css.ts';
import { Field, Labelled } from '#ui/field.tsx';
import { pair } from '#ui/layout.css.ts';
import { AddressEditor } from '../device-editing/address-editor.tsx';
import { notes } from '../device-editing/editors.css.ts';
import { checked } from '../device-editing/list-editors.tsx';
import { ChannelPicker, type Editor, LicensePicker } from '../device-editing/pickers.tsx';
import { editorsOf, OrientationSelect, PlaybackFields, TimesCard } from '../device-editing/setting-fields.tsx';
import { FieldsCard, type FieldValues, fieldValuesOf, withFieldsNested } from './fields-card.tsx';

/** A device as the form holds it: with the ids of its channel and licence. */
type Values = Omit<Device, 'channel' | 'license'> & Record<'channel' | 'license', number | null> & FieldValues;

const WALL_FIELDS: (keyof MultiOutput)[] = ['width', 'height', 'offset_x', 'offset_y', 'bezel_x', 'bezel_y'];

function WallEditor({ value, onChange, device }: Editor<MultiOutput | null> & { device: Device }): ReactElement {
  const t = useText();
  const fresh = { width: 2 * device.width, height: device.height, offset_x: 0, offset_y: 0, bezel_x: 0, bezel_y: 0 };
  return (
    <>
      <Checkbox checked={value !== null} onChange={() => onChange(value ? null : fresh)}>
        {t('editing.wall.enabled')}
      </Checkbox>
      {value && (
        <div className={pair}>
          {WALL_FIELDS.map((name) => (
            <Field
              key={name}
              label={t(`editing.wall.${name}`)}
              type="number"
              min={name === 'width' || name === 'height' ? 1 : 0}
              required
              defaultValue={value[name]}
              onInput={(event) => onChange({ ...value, [name]: event.currentTarget.valueAsNumber })}
            />
          ))}
        </div>
      )}
    </>
  );
}

function valuesOf(device: Device): Values {
  return {
    ...device,
    ...fieldValuesOf(device),
    channel: device.channel?.id ?? null,
    license: device.license?.id ?? null,
  };
}

export function Settings({ device }: { device: Device }): ReactElement {
  const host = useHost();
  const t = useText();
  // Edits outlast the page, so that leaving it by accident loses nothing.
  const edits = useItemEdits({
    section: 'devices',
    item: device,
    valuesOf,
    bodyOf: (changes) => withFieldsNested(checked(t, changes)),
    keep: true,
  });
  useCloseWarning(edits.dirty.value);
  const [values, change] = [edits.value.value, edits.edit];
  const editor = editorsOf({ values, change });
  const [managing, setManaging] = useState(false);

  async function save(): Promise<void> {
    await edits.save();
    showToast(host, { tone: 'success', title: t('table.toasts.saved') });
  }

  return (
    <>
      <Form edits={edits} onSubmit={save}>
        <Card title={t('editing.page.general')}>
          <div className={pair}>
            <FormField label={t('table.name')} name="name" required />
            <FolderPicker label={t('editing.folder.label')} section="devices" {...editor('folder')} />
          </div>
          <TagPicker label={t('table.tags')} {...editor('tags')} />
          <LicensePicker own={device.license} {...editor('license')} />
          <Labelled label={t('editing.page.notes')}>
            {(control) => (
              <textarea
                {...control}
                className={classes(input, notes)}
                value={values.notes}
                maxLength={LIMITS.notesLength}
                onInput={(event) => change({ notes: event.currentTarget.value })}
              />
            )}
          </Labelled>
        </Card>

        <FieldsCard values={values} change={change} onManage={() => setManaging(true)} />

        <Card title={t('editing.page.playback')}>
          <div className={pair}>
            <ChannelPicker own={device.channel} {...editor('channel')} />
            <OrientationSelect {...editor('orientation')} />
          </div>
          <PlaybackFields values={values} change={change} />
          <WallEditor device={device} {...editor('multi_output')} />
        </Card>

        <TimesCard values={values} change={change} timezone={editor('timezone')} />

        <Card title={t('editing.page.location')}>
          <AddressEditor value={values} onChange={change} />
          <Checkbox
            checked={values.geo_local && !values.geo_override}
            onChange={({ currentTarget: { checked: local } }) => change({ geo_local: local, geo_override: !local })}
          >
            {t('editing.address.use_reported')}
          </Checkbox>
        </Card>

        {edits.dirty.value && <SaveBar onRevert={edits.revert} />}
      </Form>
      {managing && <FieldsDialog onClose={() => setManaging(false)} />}
    </>
  );
}
