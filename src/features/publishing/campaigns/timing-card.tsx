import type { ReactElement } from 'react';
import { CAMPAIGN_MODES, LONGEST_CAMPAIGN_PAUSE } from '#contract/content.ts';
import type { Campaign } from '#contract/schemas/campaign.ts';
import { WEEK, weekdayName } from '#domain/weekdays.ts';
import { NumberField } from '#features/kit/forms/typed-fields.tsx';
import { type Typed, useTyping } from '#features/kit/forms/typing.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import type { Editing } from '#features/library/index.ts';
import { Card } from '#ui/card.tsx';
import { Checkbox } from '#ui/checkbox.tsx';
import { Field } from '#ui/field.tsx';
import { pair } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';

const ALL_DAY = { start_time: null, end_time: null };
const FIRST_HOURS = { start_time: '09:00', end_time: '17:00' };

function WholeField({ label, type, ...typed }: Typed<string> & { label: string; type: 'date' | 'time' }): ReactElement {
  const typing = useTyping(typed, { read: ({ value }) => value || undefined });
  return <Field label={label} type={type} max={type === 'date' ? '9999-12-31' : undefined} {...typing} />;
}

export function TimingCard({ draft }: Pick<Editing<Campaign>, 'draft'>): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const campaign = draft.value.value;
  const { start_time, mode, every } = campaign;
  const days = campaign.days ?? WEEK;

  function toggle(day: number): void {
    const chosen = WEEK.filter((other) => days.includes(other) !== (other === day));
    if (chosen.length > 0) draft.edit({ days: chosen.length === WEEK.length ? null : chosen });
  }

  function fields(type: 'date' | 'time'): ReactElement {
    return (
      <div className={pair}>
        {([`start_${type}`, `end_${type}`] as const).map((name) => (
          <WholeField
            key={name}
            type={type}
            label={t(`campaigns.${name}`)}
            value={campaign[name] ?? ''}
            onChange={(value, gesture) => draft.edit({ [name]: value }, gesture)}
          />
        ))}
      </div>
    );
  }

  return (
    <Card title={t('campaigns.when')} text={t('campaigns.own_clock')}>
      {fields('date')}
      <Segmented
        label={t('campaigns.days')}
        options={WEEK.map((value) => ({
          value,
          label: weekdayName(language, value, 'short'),
          title: weekdayName(language, value, 'long'),
        }))}
        value={days}
        onPress={toggle}
      />
      <Checkbox checked={!start_time} onChange={() => draft.edit(start_time ? ALL_DAY : FIRST_HOURS)}>
        {t('campaigns.all_day')}
      </Checkbox>
      {start_time && fields('time')}
      <Select
        label={t('campaigns.mode')}
        options={CAMPAIGN_MODES.map((value) => ({ value, label: t(`campaigns.modes.${value}`) }))}
        value={mode}
        onChange={({ currentTarget }) => draft.edit({ mode: currentTarget.value as Campaign['mode'] })}
      />
      <NumberField
        label={t(`campaigns.every.${mode}`)}
        hint={mode === 'rotation' ? t('campaigns.rotation_hint') : undefined}
        min={1}
        max={LONGEST_CAMPAIGN_PAUSE}
        value={every}
        onChange={(value, gesture) => draft.edit({ every: value }, gesture)}
      />
    </Card>
  );
}
