import type { ReactElement } from 'react';
import { DURATION_PARTS, LONGEST_DURATION_PART } from '#contract/alerts.ts';
import { weekdayOptions } from '#domain/weekdays.ts';
import { FormField } from '#features/kit/forms/form.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { hint } from '#ui/field.css.ts';
import { pair } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import * as css from './alerts.css.ts';
import { type Draft, toggled } from './draft.ts';

const NIGHT = { from: '22:00', until: '06:00' };

export interface DraftProps {
  draft: Draft;
  change(change: Partial<Draft>): void;
}

/** When an offline device is reported. */
export function RuleFields({ draft: { offline_duration, days, expected_offline }, change }: DraftProps): ReactElement {
  const t = useText();
  const language = useHost().language.value;
  return (
    <>
      <ChoiceGroup label={t('alerts.duration')}>
        <div className={css.duration}>
          {DURATION_PARTS.map((unit) => (
            <FormField
              key={unit}
              label={t(`alerts.units.${unit}`)}
              name={unit}
              type="number"
              min={0}
              max={LONGEST_DURATION_PART}
              placeholder="0"
              defaultValue={offline_duration[unit] || ''}
              onInput={(event) =>
                change({ offline_duration: { ...offline_duration, [unit]: Number(event.currentTarget.value) } })
              }
            />
          ))}
        </div>
      </ChoiceGroup>
      <ChoiceGroup label={t('alerts.days')}>
        <Segmented
          label={t('alerts.weekdays')}
          options={weekdayOptions(language)}
          value={days}
          onPress={(day) => change({ days: toggled(days, day) })}
        />
        <p className={hint}>{t('alerts.device_time')}</p>
      </ChoiceGroup>
      <Checkbox
        checked={expected_offline !== null}
        onChange={() => change({ expected_offline: expected_offline ? null : NIGHT })}
      >
        {t('alerts.expected')}
      </Checkbox>
      {expected_offline && (
        <div className={pair}>
          {(['from', 'until'] as const).map((end) => (
            <FormField
              key={end}
              label={t(`alerts.${end}`)}
              name={end}
              type="time"
              required
              defaultValue={expected_offline[end]}
              onInput={(event) =>
                change({ expected_offline: { ...expected_offline, [end]: event.currentTarget.value } })
              }
            />
          ))}
        </div>
      )}
    </>
  );
}
