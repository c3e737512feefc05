import { Plus, X } from 'lucide';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { ApiError } from '#client/api-error.ts';
import { LIMITS } from '#contract/limits.ts';
import type { MediaTagRule, Timer } from '#contract/schemas/screen-settings.ts';
import type { Translate } from '#contract/texts.ts';
import { onlySwitchesOff } from '#domain/timers.ts';
import { toggleWeekday, WEEK, weekdayOptions } from '#domain/weekdays.ts';
import { useFocusNext } from '#features/kit/forms/use-focus-next.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { TagPicker } from '#features/kit/tags/tag-picker.tsx';
import { Alert } from '#ui/alert.tsx';
import { BareSelect } from '#ui/bare-select.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { input } from '#ui/field.css.ts';
import { stack } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import { clockTime } from '../devices/clock-time.ts';
import * as css from './editors.css.ts';
import type { Editor } from './pickers.tsx';

interface EntriesProps<Entry> extends Editor<Entry[]> {
  addLabel: string;
  fresh: Entry;
  /** Gives the controls of an entry's first line, and what is below it. */
  children(entry: Entry, change: (fields: Partial<Entry>) => void): [ReactNode, ReactNode];
}

function Entries<Entry>({ value, onChange, addLabel, fresh, children }: EntriesProps<Entry>): ReactElement {
  const t = useText();
  const ref = useRef<HTMLDivElement>(null);
  const focusNext = useFocusNext(ref, value.length);

  function add(): void {
    focusNext(':scope > fieldset:last-of-type :is(select, input)');
    onChange([...value, fresh]);
  }

  function remove(index: number): void {
    focusNext(':scope > button');
    onChange(value.toSpliced(index, 1));
  }

  return (
    <div ref={ref} className={stack}>
      {value.map((entry, index) => {
        const [line, below] = children(entry, (fields) => onChange(value.with(index, { ...entry, ...fields })));
        return (
          <fieldset key={index} className={css.entry}>
            <div className={css.line}>
              {line}
              <IconButton icon={X} label={t('editing.remove')} onClick={() => remove(index)} />
            </div>
            {below}
          </fieldset>
        );
      })}
      {value.length < LIMITS.rulesPerDevice && (
        <Button icon={Plus} className={css.adder} onClick={add}>
          {addLabel}
        </Button>
      )}
    </div>
  );
}

export const NEW_RULE: MediaTagRule = { type: 'onlyshow', connector: 'all', tags: [] };

export function RulesEditor(editor: Editor<MediaTagRule[]>): ReactElement {
  const t = useText();
  const types = (['onlyshow', 'dontshow'] as const).map((value) => ({ value, label: t(`editing.rules.${value}`) }));
  const connectors = (['all', 'any'] as const).map((value) => ({ value, label: t(`editing.rules.${value}`) }));
  return (
    <Entries {...editor} addLabel={t('editing.rules.add')} fresh={NEW_RULE}>
      {(rule, change) => [
        <>
          <BareSelect
            label={t('editing.rules.type')}
            className={css.grows}
            options={types}
            value={rule.type}
            onChange={(type) => change({ type })}
          />
          <BareSelect
            label={t('editing.rules.connector')}
            className={css.grows}
            options={connectors}
            value={rule.connector}
            onChange={(connector) => change({ connector })}
          />
        </>,
        <TagPicker
          key="tags"
          label={t(rule.type === 'onlyshow' ? 'editing.rules.tags_or_none' : 'editing.rules.tags')}
          value={rule.tags}
          onChange={(tags) => change({ tags })}
        />,
      ]}
    </Entries>
  );
}

export function TimersEditor({
  kind,
  ...editor
}: Editor<Timer[]> & { kind: 'on_off_timer' | 'reboot_schedule' }): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const switches = kind === 'on_off_timer';
  const types = (['on', 'off'] as const).map((value) => ({
    value: value as Timer['type'],
    label: t(`editing.timer.${value}`),
  }));
  const afterOn = editor.value.at(-1)?.type === 'on';
  const fresh: Timer = switches
    ? { type: afterOn ? 'off' : 'on', hour: afterOn ? 20 : 7, minute: 0, days: WEEK }
    : { type: 'reboot', hour: 3, minute: 0, days: WEEK };

  return (
    <div className={stack}>
      <Entries {...editor} addLabel={t('editing.timer.add')} fresh={fresh}>
        {(timer, change) => [
          <>
            {switches && (
              <BareSelect
                label={t('editing.timer.type')}
                className={css.grows}
                options={types}
                value={timer.type}
                onChange={(type) => change({ type } as Timer)}
              />
            )}
            <input
              type="time"
              className={classes(input, css.grows)}
              aria-label={t('editing.timer.time')}
              required
              value={clockTime(timer)}
              onInput={({ currentTarget: { value } }) =>
                value && change({ hour: Number(value.slice(0, 2)), minute: Number(value.slice(3, 5)) })
              }
            />
          </>,
          <Segmented
            key="days"
            label={t('editing.timer.days')}
            options={weekdayOptions(language)}
            value={timer.days}
            onPress={(pressed) => change({ days: toggleWeekday(timer.days, pressed) })}
          />,
        ]}
      </Entries>
      {onlySwitchesOff(editor.value) && <Alert tone="warning">{t('editing.timer.only_off')}</Alert>}
    </div>
  );
}

interface Lists {
  media_tag_rules?: MediaTagRule[];
  on_off_timer?: Timer[];
  reboot_schedule?: Timer[];
}

/** Gives the change back, or refuses one that has a rule with no tag or a timer with no day. */
export function checked<Change extends Lists>(t: Translate, change: Change): Change {
  if (change.media_tag_rules?.some(({ tags }) => tags.length === 0))
    throw new ApiError(400, { message: t('editing.rules.needs_tag') });
  const timers = [...(change.on_off_timer ?? []), ...(change.reboot_schedule ?? [])];
  if (timers.some(({ days }) => days.length === 0)) throw new ApiError(400, { message: t('editing.timer.needs_day') });
  return change;
}
