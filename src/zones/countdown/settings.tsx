import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { WordsField } from '#features/kit/forms/typed-fields.tsx';
import { useTyping } from '#features/kit/forms/typing.ts';
import { useText } from '#features/kit/host/host.ts';
import { AlignmentSettings, LetteringSettings } from '#features/kit/zones/controls.tsx';
import { bind, type SettingsProps } from '#features/kit/zones/zone-editor.ts';
import { Field } from '#ui/field.tsx';
import { Select } from '#ui/select.tsx';

type Precision = ZoneOf<'countdown'>['precision'];
const PRECISIONS: Precision[] = ['days', 'minutes', 'seconds'];

const WHEN_VALID: Parameters<typeof useTyping<string>>[1] = {
  read: ({ validity, value }) => (validity.valid ? value : undefined),
};

export function Settings(props: SettingsProps<ZoneOf<'countdown'>>): ReactElement {
  const t = useText();
  const date = useTyping(bind(props, 'date'), WHEN_VALID);
  const time = useTyping(bind(props, 'time'), WHEN_VALID);
  const words = { max: LIMITS.zoneTextLength, rows: 1 };
  return (
    <>
      <Field label={t('countdown.date')} type="date" min="2000-01-01" max="2999-12-31" required {...date} />
      <Field label={t('countdown.time')} hint={t('countdown.time_hint')} type="time" required {...time} />
      <Select
        label={t('countdown.precision')}
        options={PRECISIONS.map((value) => ({ value, label: t(`countdown.precisions.${value}`) }))}
        value={props.zone.precision}
        onChange={({ currentTarget }) => props.onChange({ precision: currentTarget.value as Precision })}
      />
      <WordsField label={t('countdown.title')} {...words} {...bind(props, 'title')} />
      <WordsField
        label={t('countdown.end_text')}
        hint={t('countdown.end_hint')}
        {...words}
        {...bind(props, 'end_text')}
      />
      <LetteringSettings {...props} />
      <AlignmentSettings {...props} />
    </>
  );
}
