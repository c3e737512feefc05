import { type ReactElement, useEffect, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Period } from '#contract/schemas/report.ts';
import { useText } from '#features/kit/host/host.ts';
import { Field } from '#ui/field.tsx';
import { muted } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import * as css from './analytics.css.ts';
import { faultOf, type PeriodChoice, PRESETS } from './period.ts';

interface Props {
  choice: PeriodChoice;
  /** What the choice comes to today. */
  period: Period;
  onChange(choice: PeriodChoice): void;
}

/** The report follows the dates whenever they make a period. */
function Dates({ period, onChange }: Omit<Props, 'choice'>): ReactElement {
  const t = useText();
  const [typed, setTyped] = useState(period);
  useEffect(() => setTyped(period), [period.from, period.to]);
  const fault = faultOf(typed);
  const most = LIMITS.reportDays;

  function type(next: Period): void {
    setTyped(next);
    if (!faultOf(next)) onChange(next);
  }

  return (
    <div className={css.dates}>
      <Field
        type="date"
        label={t('analytics.period.from')}
        value={typed.from}
        onInput={({ currentTarget }) => type({ ...typed, from: currentTarget.value })}
      />
      <Field
        type="date"
        label={t('analytics.period.to')}
        hint={t('analytics.period.longest', { most })}
        error={fault && t(`analytics.period.${fault}`, { most })}
        value={typed.to}
        onInput={({ currentTarget }) => type({ ...typed, to: currentTarget.value })}
      />
    </div>
  );
}

export function PeriodPicker({ choice, period, onChange }: Props): ReactElement {
  const t = useText();
  const custom = typeof choice !== 'number';
  return (
    <>
      <div className={css.spread}>
        <Segmented<number | 'custom'>
          label={t('analytics.period.label')}
          options={[
            ...PRESETS.map((count) => ({ value: count, label: t('analytics.period.days', { count }) })),
            { value: 'custom', label: t('analytics.period.custom') },
          ]}
          value={custom ? 'custom' : choice}
          onPress={(value) => onChange(value === 'custom' ? period : value)}
        />
        <p className={muted}>{`${period.from} – ${period.to}`}</p>
      </div>
      {custom && <Dates period={period} onChange={onChange} />}
    </>
  );
}
