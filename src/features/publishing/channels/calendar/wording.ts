import { MINUTE } from '#contract/constants.ts';
import type { Translate } from '#contract/texts.ts';
import { nameOf, type Rule } from '../rules/named.ts';
import type { Day } from './week.ts';

/** "Schedule “Lunch”", or "Default layout". */
export function claimText(t: Translate, rule: Rule | undefined): string {
  if (!rule) return t('channels.default_layout');
  return t(`channels.${'schedule_name' in rule ? 'schedules' : 'overrides'}.named`, { name: nameOf(rule) });
}

export function shiftText(t: Translate, weekday: string, { shift }: Day): string {
  const key = shift > 0 ? 'channels.calendar.clocks_forward' : 'channels.calendar.clocks_back';
  return t(key, { weekday, minutes: Math.abs(shift) / MINUTE });
}
