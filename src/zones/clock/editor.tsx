import { Clock } from 'lucide';
import type { ReactElement } from 'react';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { useText } from '#features/kit/host/host.ts';
import {
  AlignmentSettings,
  CENTRED,
  CheckboxField,
  LETTERING,
  LetteringSettings,
  PADDED,
} from '#features/kit/zones/controls.tsx';
import { bind, type SettingsProps, type ZoneEditor } from '#features/kit/zones/zone-editor.ts';
import { Select } from '#ui/select.tsx';

type Format = ZoneOf<'clock'>['format'];
const FORMATS: Format[] = ['time', 'time_seconds', 'date', 'date_time'];

function Settings(props: SettingsProps<ZoneOf<'clock'>>): ReactElement {
  const t = useText();
  return (
    <>
      <Select
        label={t('layouts.settings.format')}
        options={FORMATS.map((value) => ({ value, label: t(`layouts.choices.${value}`) }))}
        value={props.zone.format}
        onChange={({ currentTarget }) => props.onChange({ format: currentTarget.value as Format })}
      />
      <CheckboxField label={t('layouts.settings.hour12')} {...bind(props, 'hour12')} />
      <LetteringSettings {...props} />
      <AlignmentSettings {...props} />
    </>
  );
}

export const editor: ZoneEditor<'clock'> = {
  icon: Clock,
  name: 'layouts.kinds.clock',
  defaults: { format: 'time', hour12: false, ...LETTERING, ...PADDED, ...CENTRED },
  shape: { width: 480, height: 200 },
  summarise: ({ format }, _, t) => ({ text: t(`layouts.choices.${format}`) }),
  Settings,
};
