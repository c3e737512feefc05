import { LocateFixed } from 'lucide';
import { type ReactElement, useMemo, useState } from 'react';
import { ApiError } from '#client/api-error.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Device, DeviceOptions, Place } from '#contract/schemas/device.ts';
import { FormField } from '#features/kit/forms/form.tsx';
import { createSubmission } from '#features/kit/forms/submission.ts';
import { failureLine } from '#features/kit/host/failures.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Button } from '#ui/button.tsx';
import { Field } from '#ui/field.tsx';
import { pair, stack } from '#ui/layout.css.ts';
import * as css from './editors.css.ts';
import type { Editor } from './pickers.tsx';

export type DeviceLocation = Pick<Device, 'address' | 'latitude' | 'longitude'>;

const COORDINATES = [
  ['latitude', 90],
  ['longitude', 180],
] as const;

/** An address and its coordinates, which can be looked up where the server has a service for it, and always typed. */
export function AddressEditor({
  value,
  onChange,
}: { value: DeviceLocation } & Pick<Editor<Partial<DeviceLocation>>, 'onChange'>): ReactElement {
  const { client } = useHost();
  const t = useText();
  const geocoding = useWatched<DeviceOptions>({ path: '/devices/options' }).data.value?.geocoding;
  const { busy, error, run, clear } = useMemo(createSubmission, []);

  const [typingIn, setTypingIn] = useState<string>();
  const [moved, setMoved] = useState(false);

  const lookUp = (): Promise<void> =>
    run(async () => {
      const { resource } = await client.call<{ resource: Place | null }>('/geocode', {
        query: { address: value.address },
      });
      if (!resource) throw new ApiError(404, { message: t('editing.address.not_found') });
      onChange(resource);
      setMoved(false);
    });

  return (
    <div className={stack}>
      <Field
        label={t('devices.columns.address')}
        name="address"
        value={value.address ?? ''}
        maxLength={LIMITS.addressLength}
        autoComplete="off"
        hint={moved && value.latitude !== null && t('editing.address.coordinates_stay')}
        error={failureLine(t, error.value)}
        onInput={(event) => {
          clear();
          setMoved(true);
          onChange({ address: event.currentTarget.value });
        }}
      />
      {geocoding && (
        <Button
          icon={LocateFixed}
          className={css.adder}
          busy={busy.value}
          disabled={!value.address?.trim()}
          onClick={lookUp}
        >
          {t('editing.address.look_up')}
        </Button>
      )}
      <div className={pair}>
        {COORDINATES.map(([name, limit]) => (
          <FormField
            key={name}
            label={t(`editing.address.${name}`)}
            name={name}
            type="number"
            step="any"
            min={-limit}
            max={limit}
            hint={`−${limit} … ${limit}`}
            // Left alone while it is typed in, or "48." and "-" would be tidied away.
            value={typingIn === name ? undefined : (value[name] ?? '')}
            onBlur={() => setTypingIn(undefined)}
            onInput={({ currentTarget: input }) => {
              setTypingIn(name);
              setMoved(false);
              onChange({ [name]: input.value === '' ? null : input.valueAsNumber });
            }}
          />
        ))}
      </div>
    </div>
  );
}
