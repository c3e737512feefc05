import { type ReactElement, useState } from 'react';
import type { Schedule } from '#contract/schemas/schedule.ts';
import { toggleWeekday, weekdayOptions } from '#domain/weekdays.ts';
import { FormField, useFieldError } from '#features/kit/forms/form.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Checkbox } from '#ui/checkbox.tsx';
import { error as errorText, hint, label } from '#ui/field.css.ts';
import { pair, tightStack } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import { checkSchedule } from './entries.ts';
import { labelOf, type RuleDialogProps, RuleForm, ShowingFields, useInputs } from './rule-form.tsx';
import * as css from './rules.css.ts';
import { scheduleSummary } from './summary.ts';
import { Unbroken } from './unbroken.tsx';

const FREQUENCIES = ['weeks', 'days'] as const;
const ENDINGS = ['never', 'date', 'occurrences'] as const;

interface PartProps {
  rule: Schedule;
  change(fields: Partial<Schedule>): void;
}

function Hours({ rule, change }: PartProps): ReactElement {
  const t = useText();
  const input = useInputs(rule, change);
  const tick = (name: 'schedule_allday' | 'schedule_overnight'): ReactElement => (
    <Checkbox checked={rule[name]} onChange={({ currentTarget }) => change({ [name]: currentTarget.checked })}>
      {t(labelOf(name))}
    </Checkbox>
  );
  return (
    <div className={css.part}>
      <div className={css.ticks}>
        {tick('schedule_allday')}
        {!rule.schedule_allday && tick('schedule_overnight')}
      </div>
      {!rule.schedule_allday && (
        <div className={pair}>
          <FormField {...input('schedule_start_time', 'time')} />
          <FormField {...input('schedule_end_time', 'time')} />
        </div>
      )}
      <p className={hint}>{t('channels.form.device_time')}</p>
    </div>
  );
}

function Days({ rule: { schedule_days: days }, change }: PartProps): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const error = useFieldError('schedule_days');
  return (
    <div className={tightStack} data-invalid={error !== undefined}>
      <span className={label} aria-hidden="true">
        {t(labelOf('schedule_days'))}
      </span>
      <Segmented
        label={t(labelOf('schedule_days'))}
        options={weekdayOptions(language)}
        value={days}
        onPress={(pressed) => change({ schedule_days: toggleWeekday(days, pressed) })}
      />
      {error && days.length === 0 && <p className={errorText}>{error}</p>}
    </div>
  );
}

function Repeat({ rule, change }: PartProps): ReactElement {
  const t = useText();
  const input = useInputs(rule, change);
  const { recurrence_frequency: unit, recurrence_end_type: ending } = rule;
  return (
    <div className={css.part}>
      <div className={pair}>
        <FormField {...input('recurrence_count', 'number')} />
        <Select
          label={t(labelOf('recurrence_frequency'))}
          options={FREQUENCIES.map((value) => ({ value, label: t(`channels.form.${value}`) }))}
          value={unit}
          onChange={({ currentTarget }) => change({ recurrence_frequency: FREQUENCIES[currentTarget.selectedIndex] })}
        />
      </div>
      <FormField {...input('recurrence_duration_count', 'number')} hint={t(`channels.form.${unit}_on`)} />
      {unit === 'weeks' && <Days rule={rule} change={change} />}
      <div className={pair}>
        <FormField {...input('recurrence_start_date', 'date')} />
        <Select
          label={t(labelOf('recurrence_end_type'))}
          options={ENDINGS.map((value) => ({ value, label: t(`channels.form.ends.${value}`) }))}
          value={ending}
          onChange={({ currentTarget }) => change({ recurrence_end_type: ENDINGS[currentTarget.selectedIndex] })}
        />
      </div>
      {ending === 'date' && <FormField {...input('recurrence_end_date', 'date')} />}
      {ending === 'occurrences' && (
        <FormField {...input('recurrence_end_occurrences', 'number')} hint={t('channels.form.times_hint')} />
      )}
    </div>
  );
}

export function ScheduleDialog(props: RuleDialogProps<Schedule>): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const [rule, setRule] = useState(props.initial);
  const change = (fields: Partial<Schedule>): void => setRule((before) => ({ ...before, ...fields }));
  const input = useInputs(rule, change);
  const checked = checkSchedule(rule);
  const timely = checked.faults.every(({ field }) => field === 'schedule_name' || field === 'schedule_layout_id');

  return (
    <RuleForm {...props} list="schedules" checked={checked}>
      <FormField {...input('schedule_name', 'text')} autoFocus />
      <ShowingFields
        name="schedule_layout_id"
        screen={rule.schedule_screen}
        layout={rule.schedule_layout_id}
        onChange={(schedule_screen, schedule_layout_id) => change({ schedule_screen, schedule_layout_id })}
      />
      <Hours rule={rule} change={change} />
      <Repeat rule={rule} change={change} />
      <p className={css.inWords}>{timely ? <Unbroken text={scheduleSummary(t, language, checked.rule)} /> : '…'}</p>
    </RuleForm>
  );
}
