import { Plus, X } from 'lucide';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { ApiError } from '#client/api-error.ts';
import { storeOf } from '#client/data/store.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Channel } from '#contract/schemas/channel.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { License } from '#contract/schemas/license.ts';
import { displayTime } from '#domain/time-display.ts';
import { useFieldError } from '#features/kit/forms/form.tsx';
import { createSubmission } from '#features/kit/forms/submission.ts';
import { failureLine } from '#features/kit/host/failures.ts';
import { useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { BareSelect } from '#ui/bare-select.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { Field, Labelled } from '#ui/field.tsx';
import * as css from './editors.css.ts';

export interface Editor<Value> {
  value: Value;
  onChange(value: Value): void;
}

function NewChannel({ onCreated, onCancel }: { onCreated(channel: Channel): void; onCancel(): void }): ReactElement {
  const unfinished = useFieldError('new_channel');
  const { client } = useHost();
  const t = useText();
  const name = useRef('');
  const { busy, error, run } = useMemo(createSubmission, []);

  const create = (): Promise<void> =>
    run(async () => {
      if (!name.current.trim()) throw new ApiError(400, { message: t('common.errors.error_empty_name') });
      onCreated((await client.post<{ resource: Channel }>('/channels', { name: name.current })).resource);
      storeOf(client).refresh('channels');
    });

  return (
    <div className={css.bottomLine}>
      <div className={css.grows}>
        <Field
          label={t('editing.channel.new')}
          autoFocus
          name="new_channel"
          error={failureLine(t, error.value) ?? unfinished}
          onInput={({ currentTarget: input }) => {
            name.current = input.value;
            // Saving the form around it must not quietly drop the name.
            input.setCustomValidity(input.value.trim() && t('editing.channel.unfinished'));
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            void create();
          }}
        />
      </div>
      <Button busy={busy.value} onClick={create}>
        {t('editing.channel.create')}
      </Button>
      <IconButton icon={X} label={t('editing.back')} onClick={onCancel} />
    </div>
  );
}

/** `own` is the channel that the device has, which is offered even if the list of all cannot be had. */
export function ChannelPicker({
  value,
  onChange,
  own,
}: {
  value: number | null | undefined;
  onChange(value: number | null): void;
  own?: Device['channel'];
}): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  // Any filter reaches into all folders.
  const query = {
    filter: 'id gt 0',
    sort: 'name',
    limit: LIMITS.pageSize.max,
    counted: 'schedules,overrides,device_ids',
  };
  const { data, error } = useWatched<{ resources: Channel[] }>({ section: 'channels', path: '/channels', query });
  const [creating, setCreating] = useState(false);
  const [created, setCreated] = useState<Channel>();

  const names = new Map(
    [...(data.value?.resources ?? []), own, created].flatMap((channel) =>
      channel ? [[channel.id, channel.name]] : [],
    ),
  );
  const options = [
    ...(value === undefined ? [{ value, label: t('editing.choose') }] : []),
    { value: null, label: t('editing.none') },
    ...[...names].map(([id, label]) => ({ value: id as number | null, label })),
  ];
  const label = t('devices.columns.channel');

  function adopt(channel: Channel): void {
    setCreated(channel);
    setCreating(false);
    onChange(channel.id);
  }

  if (creating) return <NewChannel onCreated={adopt} onCancel={() => setCreating(false)} />;
  return (
    <Labelled label={label} error={failureLine(t, error.value)}>
      {({ id }) => (
        <div className={css.line}>
          <BareSelect
            id={id}
            className={css.grows}
            label={label}
            options={options}
            value={value}
            onChange={(chosen) => onChange(chosen ?? null)}
          />
          {session.can('add_channels') && (
            <IconButton icon={Plus} label={t('editing.channel.new')} onClick={() => setCreating(true)} />
          )}
        </div>
      )}
    </Labelled>
  );
}

/** A member of a group sees only the licences of their own devices, unless they may see the subscription. */
export function useSeesFreeLicenses(): boolean {
  const { session } = useHost().client;
  return !useIdentity().group || session.can('view_subscription');
}

/** The device's own licence, and the free ones that are still valid. */
export function LicensePicker({
  value,
  onChange,
  own,
}: Editor<number | null> & { own: Device['license'] }): ReactElement {
  const t = useText();
  const query = { filter: 'status eq active and device_id eq 0', direction: 'asc', limit: 100 };
  const { data, error } = useWatched<{ resources: License[] }>({ section: 'devices', path: '/licenses', query });
  const label = t('devices.columns.license');
  const free = data.value?.resources.filter(({ id }) => id !== own?.id);
  const options = [...(own ? [own] : []), ...(free ?? [])].map(({ id, key, valid_until }) => ({
    value: id as number | null,
    label: valid_until ? t('editing.license.until', { key, date: displayTime(valid_until).slice(0, 10) }) : key,
  }));

  return (
    <Labelled
      label={label}
      hint={useSeesFreeLicenses() && free?.length === 0 && t('editing.license.none_free')}
      error={failureLine(t, error.value)}
    >
      {({ id }) => (
        <BareSelect
          id={id}
          label={label}
          options={[{ value: null, label: t('editing.none') }, ...options]}
          value={value}
          onChange={onChange}
        />
      )}
    </Labelled>
  );
}

export function VolumeSlider({ value, onChange }: Editor<number>): ReactElement {
  return (
    <Labelled label={useText()('devices.columns.volume')}>
      {(control) => (
        <div className={css.line}>
          <input
            {...control}
            type="range"
            className={css.slider}
            min={0}
            max={100}
            value={value}
            onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
          />
          <span aria-hidden="true">{`${value} %`}</span>
        </div>
      )}
    </Labelled>
  );
}
