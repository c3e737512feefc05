import { LocateFixed } from 'lucide';
import { type ReactElement, useMemo } from 'react';
import { ApiError } from '#client/api-error.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Device, DeviceOptions, Place } from '#contract/schemas/device.ts';
import { Button } from '#ui/button.tsx';
import { Field } from '#ui/field.tsx';
import { pair, stack } from '#ui/layout.css.ts';
import { FormField } from '../forms/form.tsx';
import { createSubmission } from '../forms/submission.ts';
import { describeFailure } from '../host/failures.ts';
import { useHost, useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import * as css from './editors.css.ts';
import type { Editor } from './pickers.tsx';

export type Whereabouts = Pick<Device, 'address' | 'latitude' | 'longitude'>;

const COORDINATES = [
  ['latitude', 90],
  ['longitude', 180],
] as const;

/** An address and its coordinates, which can be looked up where the server has a service for it, and always typed. */
export function AddressEditor({
  value,
  onChange,
}: { value: Whereabouts } & Pick<Editor<Partial<Whereabouts>>, 'onChange'>): ReactElement {
  const { client } = useHost();
  const t = useText();
  const geocoding = useWatched<DeviceOptions>({ path: '/devices/options' }).data.value?.geocoding;
  const { busy, error, run, clear } = useMemo(createSubmission, []);

  const lookUp = (): Promise<void> =>
    run(async () => {
      const { resource } = await client.call<{ resource: Place | null }>('/geocode', {
        query: { address: value.address },
      });
      if (!resource) throw new ApiError(404, { message: t('editing.address.not_found') });
      onChange(resource);
    });

  return (
    <div className={stack}>
      <Field
        label={t('devices.columns.address')}
        name="address"
        value={value.address ?? ''}
        maxLength={LIMITS.addressLength}
        autoComplete="off"
        error={error.value ? describeFailure(t, error.value).text : undefined}
        onInput={(event) => {
          clear();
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
            value={value[name] ?? ''}
            // Not on each keystroke, or "48." and "-" would be tidied away as they are typed.
            onBlur={({ currentTarget: input }) => {
              const typed = input.value === '' ? null : input.valueAsNumber;
              if (typed !== value[name]) onChange({ [name]: typed });
            }}
            onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
          />
        ))}
      </div>
    </div>
  );
}
