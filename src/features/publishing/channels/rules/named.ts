import type { Override, Rules, Schedule } from '#contract/schemas/schedule.ts';
import type { Claim } from '#domain/timeline.ts';

export type Rule = Schedule | Override;

export function nameOf(rule: Rule): string {
  return 'schedule_name' in rule ? rule.schedule_name : rule.override_name;
}

/** Undefined for the default layout. */
export function ruleIn(rules: Rules, { source, source_id }: Claim): Rule | undefined {
  const list: Rule[] = source === 'default' ? [] : rules[`${source}s`];
  return list.find(({ id }) => id === source_id);
}
