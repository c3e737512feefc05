import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { DAY, HOUR } from '#contract/constants.ts';
import type { Channel } from '#contract/schemas/channel.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import type { Claim } from '#domain/timeline.ts';
import { wallClock } from '#domain/wall-clock.ts';
import { WEEK } from '#domain/weekdays.ts';
import type { Draft } from '#features/library/index.ts';
import { type Day, mondayOf, weekFrom } from './calendar/week.ts';
import { freeId, newOverride, newSchedule, withRule } from './rules/entries.ts';
import { type Rule, ruleIn } from './rules/named.ts';

export type RuleList = 'schedules' | 'overrides';

/**
 * A channel's draft, seen at one moment on one device. The calendar shows the week around that moment. Readings are
 * those of the device's clock, as in `wallClock`.
 */
export interface Planner {
  rules: ReadonlySignal<Rules>;
  /** Without one, the browser's time zone stands in. */
  device: Signal<Device | undefined>;
  timezone: ReadonlySignal<string>;
  nowReading: ReadonlySignal<number>;
  reading: ReadonlySignal<number>;
  instant: ReadonlySignal<number>;
  week: ReadonlySignal<Day[]>;
  /** Undefined follows the present. */
  pick(reading: number | undefined): void;

  /** The rule that a dialog is open for. */
  opened: ReadonlySignal<{ rule: Rule; isNew: boolean } | undefined>;
  ruleOf(claim: Claim): Rule | undefined;
  /** Opens a new rule that starts at the picked moment, or else at the top of this hour. */
  add(list: RuleList): void;
  edit(rule: Rule): void;
  keep(rule: Rule): void;
  close(): void;
  move(list: RuleList, from: number, to: number): void;
  remove(list: RuleList, place: number): void;
}

export function createPlanner(draft: Draft<Channel>, now: ReadonlySignal<number>, ownZone: string): Planner {
  // Field by field, so that typing the channel's name does not lay out the week again.
  const field = <Name extends keyof Rules>(name: Name): ReadonlySignal<Rules[Name]> =>
    computed(() => draft.value.value[name]);
  const parts = { layout: field('layout_id'), schedules: field('schedules'), overrides: field('overrides') };
  const rules = computed(
    (): Rules => ({
      layout_id: parts.layout.value,
      schedules: parts.schedules.value,
      overrides: parts.overrides.value,
    }),
  );
  const device = signal<Device | undefined>(undefined);
  const picked = signal<number | undefined>(undefined);
  const opened = signal<Planner['opened']['value']>(undefined);

  const timezone = computed(() => device.value?.timezone ?? ownZone);
  const clock = computed(() => wallClock(timezone.value));
  const nowReading = computed(() => clock.value.readingAt(now.value));
  const reading = computed(() => picked.value ?? nowReading.value);
  const monday = computed(() => mondayOf(Math.floor(reading.value / DAY)));

  return {
    rules,
    device,
    timezone,
    nowReading,
    reading,
    instant: computed(() => (picked.value === undefined ? now.value : clock.value.instantOf(picked.value))),
    week: computed(() => weekFrom(rules.value, timezone.value, monday.value)),
    pick(chosen) {
      picked.value = chosen;
    },

    opened,
    ruleOf: (claim) => ruleIn(rules.value, claim),
    add(list) {
      const start = picked.value ?? Math.floor(nowReading.value / HOUR) * HOUR;
      const id = freeId(rules.value[list]);
      // Only a moment that was picked in the calendar says which day is meant.
      const days = picked.value === undefined && { schedule_days: WEEK };
      const rule = list === 'schedules' ? { ...newSchedule(id, start), ...days } : newOverride(id, start);
      opened.value = { rule, isNew: true };
    },
    edit(rule) {
      opened.value = { rule, isNew: false };
    },
    keep(rule) {
      const { schedules, overrides } = rules.value;
      // Someone else's save may have taken a new rule's id while its dialog was open.
      const placed = <Kind extends Rule>(list: Kind[], own: Kind): Kind[] =>
        withRule(list, opened.value?.isNew ? { ...own, id: freeId(list) } : own);
      draft.edit(
        'schedule_name' in rule ? { schedules: placed(schedules, rule) } : { overrides: placed(overrides, rule) },
      );
    },
    close() {
      opened.value = undefined;
    },
    move(list, from, to) {
      const all: Rule[] = rules.value[list];
      draft.edit({ [list]: all.toSpliced(from, 1).toSpliced(to, 0, all[from] as Rule) });
    },
    remove: (list, place) => draft.edit({ [list]: rules.value[list].toSpliced(place, 1) }),
  };
}
