import { type ReactElement, useState } from 'react';
import { ApiError } from '#client/api-error.ts';
import { storeOf } from '#client/data/store.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { Timer } from '#contract/schemas/screen-settings.ts';
import { TAG_RULE_MODES, type TagRuleMode } from '#domain/tag-rules.ts';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { OperationDialog, useSavedToast } from '#features/kit/operations/operation-dialog.tsx';
import type { ActionProps } from '#features/kit/table/section.ts';
import { Alert } from '#ui/alert.tsx';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { CodeInput } from '#ui/code-input.tsx';
import { muted } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import { registrationFailure } from '../register-devices/failures.ts';
import { AddressEditor, type DeviceLocation } from './address-editor.tsx';
import { checked, NEW_RULE, RulesEditor, TimersEditor } from './list-editors.tsx';
import { ChannelPicker, LicensePicker, useSeesFreeLicenses, VolumeSlider } from './pickers.tsx';

type Props = ActionProps<Device>;

export function ChannelDialog(props: Props): ReactElement {
  const own = props.target.item?.channel;
  const t = useText();
  // Several devices start with no choice made, or saving at once would take their channels away.
  const [channel, setChannel] = useState(props.target.item ? (own?.id ?? null) : undefined);

  function data(): object {
    if (channel === undefined) throw new ApiError(400, { message: t('editing.channel.choose') });
    return { channel };
  }
  return (
    <OperationDialog
      {...props}
      title={t('devices.columns.channel')}
      operation="channel"
      data={data}
      toast={useSavedToast()}
    >
      <ChannelPicker value={channel} onChange={setChannel} own={own} />
    </OperationDialog>
  );
}

export function LicenseDialog(props: Props): ReactElement {
  const t = useText();
  const item = useSeesFreeLicenses() ? props.target.item : undefined;
  const [license, setLicense] = useState(item?.license?.id ?? null);
  return (
    <OperationDialog
      {...props}
      title={t('devices.columns.license')}
      operation="license"
      data={({ how }) => ({ license: item ? license : how === 'free' ? how : null })}
      toast={useSavedToast()}
    >
      {item ? (
        <LicensePicker value={license} onChange={setLicense} own={item.license} />
      ) : (
        <ChoiceGroup label={t('editing.mode')}>
          <Checkbox radio name="how" value="free" defaultChecked>
            {t('editing.license.give_free')}
          </Checkbox>
          <Checkbox radio name="how" value="none">
            {t('editing.license.take_away')}
          </Checkbox>
        </ChoiceGroup>
      )}
    </OperationDialog>
  );
}

export function AddressDialog(props: Props): ReactElement {
  const t = useText();
  const { address = null, latitude = null, longitude = null } = props.target.item ?? {};
  const [type, setType] = useState<'add' | 'remove'>('add');
  const [place, setPlace] = useState<DeviceLocation>({ address, latitude, longitude });
  const modes = [
    { value: 'add', label: t('editing.modes.set') },
    { value: 'remove', label: t('editing.modes.remove') },
  ] as const;
  return (
    <OperationDialog
      {...props}
      title={t('devices.columns.address')}
      operation="address"
      data={() => ({ type, ...place })}
      toast={useSavedToast()}
    >
      <Segmented label={t('editing.mode')} options={[...modes]} value={type} onPress={setType} />
      {type === 'add' ? (
        <>
          <AddressEditor value={place} onChange={(change) => setPlace((before) => ({ ...before, ...change }))} />
          {!props.target.item && place.latitude === null && (
            <Alert tone="warning">{t('editing.address.clears_coordinates')}</Alert>
          )}
        </>
      ) : (
        <p>{t('editing.address.removing')}</p>
      )}
    </OperationDialog>
  );
}

export function RulesDialog(props: Props): ReactElement {
  const t = useText();
  const { item } = props.target;
  const [type, setType] = useState<TagRuleMode>(item ? 'overwrite' : 'add');
  const [rules, setRules] = useState(item?.media_tag_rules.length ? item.media_tag_rules : [NEW_RULE]);
  const takesRules = type !== 'enable' && type !== 'disable';
  const data = (): object => ({
    type,
    mediaRules: takesRules ? checked(t, { media_tag_rules: rules }).media_tag_rules : [],
  });

  return (
    <OperationDialog
      {...props}
      title={t('devices.columns.media_tag_rules')}
      width="medium"
      operation="media-tag-rules"
      data={data}
      toast={useSavedToast()}
    >
      <Segmented
        label={t('editing.mode')}
        options={TAG_RULE_MODES.map((value) => ({ value, label: t(`editing.modes.${value}`) }))}
        value={type}
        onPress={setType}
      />
      <p>{t(`editing.rules.modes.${type}`)}</p>
      {takesRules && <RulesEditor value={rules} onChange={setRules} />}
    </OperationDialog>
  );
}

export function VolumeDialog(props: Props): ReactElement {
  const [volume, setVolume] = useState(props.target.item?.volume ?? 100);
  return (
    <OperationDialog
      {...props}
      title={useText()('devices.columns.volume')}
      operation="patchMulti"
      data={() => ({ volume })}
      toast={useSavedToast()}
    >
      <VolumeSlider value={volume} onChange={setVolume} />
    </OperationDialog>
  );
}

function TimersDialog({ kind, ...props }: Props & { kind: 'on_off_timer' | 'reboot_schedule' }): ReactElement {
  const t = useText();
  const { item } = props.target;
  const [timers, setTimers] = useState<Timer[]>(item?.[kind] ?? []);
  const saved = useSavedToast();
  return (
    <OperationDialog
      {...props}
      title={t(`devices.columns.${kind}`)}
      operation="patchMulti"
      data={() => checked(t, { [kind]: timers })}
      toast={(count) => ({ ...saved(count), ...(item?.status === 'offline' && { text: t('editing.timer.pending') }) })}
    >
      <p>{item ? t('editing.timer.zone', { zone: item.timezone }) : t('editing.timer.replaces')}</p>
      <TimersEditor kind={kind} value={timers} onChange={setTimers} />
    </OperationDialog>
  );
}

export function OnOffTimerDialog(props: Props): ReactElement {
  return <TimersDialog kind="on_off_timer" {...props} />;
}

export function RebootScheduleDialog(props: Props): ReactElement {
  return <TimersDialog kind="reboot_schedule" {...props} />;
}

export function ResetDialog(props: Props): ReactElement {
  const t = useText();
  const title = t('devices.actions.reset');
  return (
    <OperationDialog
      {...props}
      title={title}
      submitLabel={title}
      destructive
      operation="reset-settings"
      toast={useSavedToast()}
    >
      <p>{t('editing.reset')}</p>
    </OperationDialog>
  );
}

/** For a device that came back from the trash, or whose hardware was replaced. */
export function PairDialog({ target: { item }, onClose }: Props): ReactElement {
  const host = useHost();
  const t = useText();
  const [code, setCode] = useState('');

  async function pair(): Promise<void> {
    await host.client.post(`/devices/${item?.id}/pair`, { code });
    storeOf(host.client).refresh('devices');
    showToast(host, { tone: 'success', title: t('editing.pair.done') });
  }
  return (
    <FormDialog title={t('devices.actions.pair')} onSubmit={pair} explain={registrationFailure} onClose={onClose}>
      <p className={muted}>{t('editing.pair.text', { name: item?.name ?? '' })}</p>
      <CodeInput label={t('devices.register.code')} kind="alphanumeric" value={code} state="idle" onChange={setCode} />
    </FormDialog>
  );
}

export function UnpairCopiesDialog(props: Props): ReactElement {
  const t = useText();
  return (
    <OperationDialog
      {...props}
      title={t('devices.actions.unpair_copies')}
      submitLabel={t('editing.copies.submit')}
      operation="unpair-copies"
      toast={() => ({ title: t('editing.copies.done') })}
    >
      <p>{t('editing.copies.text')}</p>
    </OperationDialog>
  );
}
