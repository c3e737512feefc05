import type { MediaTagRule } from '#contract/schemas/screen-settings.ts';

export const TAG_RULE_MODES = ['overwrite', 'add', 'remove', 'enable', 'disable'] as const;
export type TagRuleMode = (typeof TAG_RULE_MODES)[number];

/** The same for rules that mean the same: the order of tags does not count, nor the connector of a single one. */
function meaningOf({ type, connector, tags }: MediaTagRule): string {
  const distinct = [...new Set(tags)].sort();
  return `${type} ${distinct.length > 1 ? connector : ''} ${distinct}`;
}

/** Whether media with these tags may play. `onlyshow` drops only media that has tags. */
export function passesRules(rules: MediaTagRule[], tags: number[]): boolean {
  return rules.every(({ type, connector, tags: wanted }) => {
    const matches = wanted[connector === 'all' ? 'every' : 'some']((tag) => tags.includes(tag));
    return type === 'dontshow' ? !matches : matches || tags.length === 0;
  });
}

/** A device's rules with others added or removed. A rule that it already has is not added twice. */
export function combineRules(own: MediaTagRule[], mode: 'add' | 'remove', given: MediaTagRule[]): MediaTagRule[] {
  const removed = new Set(mode === 'remove' ? given.map(meaningOf) : []);
  const byMeaning = new Map([...own, ...given].map((rule) => [meaningOf(rule), rule]));
  return [...byMeaning].flatMap(([meaning, rule]) => (removed.has(meaning) ? [] : rule));
}

/** Rules once some tags are gone. One that hid media with all of its tags goes too: with fewer, it would hide more. */
export function withoutTags(rules: MediaTagRule[], gone: (tag: number) => boolean): MediaTagRule[] {
  return rules.flatMap((rule) => {
    const tags = rule.tags.filter((tag) => !gone(tag));
    const widened = tags.length < rule.tags.length && rule.type === 'dontshow' && rule.connector === 'all';
    return tags.length === 0 || widened ? [] : { ...rule, tags };
  });
}
