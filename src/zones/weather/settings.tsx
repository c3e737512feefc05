import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import type { Weather } from '#contract/schemas/weather.ts';
import { FORECAST_DAYS } from '#contract/weather.ts';
import { NumberField, WordsField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { AlignmentSettings, LetteringSettings } from '#features/kit/zones/controls.tsx';
import { bind, type SettingsProps } from '#features/kit/zones/zone-editor.ts';
import { Alert } from '#ui/alert.tsx';
import { muted } from '#ui/layout.css.ts';
import { Select } from '#ui/select.tsx';

type Unit = ZoneOf<'weather'>['unit'];
const UNITS: Unit[] = ['celsius', 'fahrenheit'];

export function Settings(props: SettingsProps<ZoneOf<'weather'>>): ReactElement {
  const t = useText();
  const off = useWatched<Weather>({ path: '/weather' }).data.value?.status === 'off';
  return (
    <>
      {off ? <Alert tone="warning">{t('weather.lacks.off')}</Alert> : <p className={muted}>{t('weather.about')}</p>}
      <WordsField label={t('weather.title')} max={LIMITS.zoneTextLength} rows={1} {...bind(props, 'title')} />
      <Select
        label={t('weather.unit')}
        options={UNITS.map((value) => ({ value, label: t(`weather.units.${value}`) }))}
        value={props.zone.unit}
        onChange={({ currentTarget }) => props.onChange({ unit: currentTarget.value as Unit })}
      />
      <NumberField label={t('weather.days')} min={0} max={FORECAST_DAYS} {...bind(props, 'days')} />
      <LetteringSettings {...props} />
      <AlignmentSettings {...props} />
    </>
  );
}
