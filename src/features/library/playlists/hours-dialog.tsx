import { type ReactElement, useState } from 'react';
import { ApiError } from '#client/api-error.ts';
import type { Hours } from '#contract/schemas/hours.ts';
import { toggleWeekday, WEEK, weekdayOptions } from '#domain/weekdays.ts';
import { FormField } from '#features/kit/forms/form.tsx';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Checkbox } from '#ui/checkbox.tsx';
import { hint, label } from '#ui/field.css.ts';
import { pair, tightStack } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';

interface Props {
  /** The item's. */
  name: string;
  hours: Hours;
  /** What sets no limit is undefined. */
  onChange(hours: Hours): void;
  onClose(): void;
}

/** Asks on which weekdays, and between which times, an item plays. */
export function HoursDialog({ name, hours, onChange, onClose }: Props): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const [days, setDays] = useState(hours.days ?? WEEK);
  const [allDay, setAllDay] = useState(!hours.start_time);
  const [times, setTimes] = useState({ start_time: hours.start_time ?? '09:00', end_time: hours.end_time ?? '17:00' });
  const overnight = !allDay && times.end_time !== '' && times.end_time <= times.start_time;

  async function apply(): Promise<void> {
    if (days.length === 0) throw new ApiError(400, { message: t('playlists.hours.no_day') });
    onChange({
      days: WEEK.every((day) => days.includes(day)) ? undefined : days,
      start_time: allDay ? undefined : times.start_time,
      end_time: allDay ? undefined : times.end_time,
    });
  }

  return (
    <FormDialog
      title={t('playlists.hours.of', { name })}
      submitLabel={t('playlists.hours.apply')}
      onSubmit={apply}
      onClose={onClose}
    >
      <div className={tightStack}>
        <span className={label} aria-hidden="true">
          {t('playlists.hours.days')}
        </span>
        <Segmented
          label={t('playlists.hours.days')}
          options={weekdayOptions(language)}
          value={days}
          onPress={(pressed) => setDays(toggleWeekday(days, pressed))}
        />
      </div>
      <Checkbox checked={allDay} onChange={() => setAllDay(!allDay)}>
        {t('playlists.hours.all_day')}
      </Checkbox>
      {!allDay && (
        <div className={pair}>
          {(['start_time', 'end_time'] as const).map((field) => (
            <FormField
              key={field}
              name={field}
              type="time"
              required
              label={t(`playlists.hours.${field}`)}
              value={times[field]}
              onInput={({ currentTarget: { value } }) => setTimes((before) => ({ ...before, [field]: value }))}
            />
          ))}
        </div>
      )}
      <p className={hint}>
        {overnight && `${t('playlists.hours.overnight')} `}
        {t('playlists.hours.hint')}
      </p>
    </FormDialog>
  );
}
