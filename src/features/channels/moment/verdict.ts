import type { Device } from '#contract/schemas/device.ts';
import type { Content, Playable } from '#contract/schemas/publication.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import { isValidOn } from '#domain/playback.ts';
import { type References, referencesOfLayout, referencesOfPlaylist } from '#domain/references.ts';
import { passesRules } from '#domain/tag-rules.ts';
import { type Claim, claimsAt } from '#domain/timeline.ts';
import { timerState } from '#domain/timers.ts';
import { dateOf, wallClock } from '#domain/wall-clock.ts';

export interface LeftOut {
  media: Playable;
  cause: 'tags' | 'early' | 'late';
}

/** What a device does at an instant, and why. */
export interface Verdict {
  /** The winner, then those that it beats. */
  claims: [Claim, ...Claim[]];
  offByTimer: boolean;
  layout: Content['layouts'][number] | undefined;
  leftOut: LeftOut[];
}

export interface Question {
  rules: Rules;
  content: Content | undefined;
  device: Device | undefined;
  timezone: string;
  instant: number;
}

function mediaOf(content: Content, layout: Content['layouts'][number]): Playable[] {
  const [media, playlists] = [new Set<number>(), new Set<number>()];
  function add(references: References): void {
    for (const id of references.media ?? []) media.add(id);
    for (const id of references.playlists ?? []) playlists.add(id);
  }
  add(referencesOfLayout(layout));
  // A set's loop also visits what is added to it on the way.
  for (const id of playlists)
    add(referencesOfPlaylist(content.playlists.find((found) => found.id === id) ?? { items: [] }));
  return content.media.filter(({ id }) => media.has(id));
}

export function verdictOn({ rules, content, device, timezone, instant }: Question): Verdict {
  const claims = claimsAt(rules, timezone, instant) as Verdict['claims'];
  const [{ screen, layout_id }] = claims;
  const layout = screen === 'on' ? content?.layouts.find(({ id }) => id === layout_id) : undefined;
  const today = dateOf(wallClock(timezone).readingAt(instant));
  const tagRules = device?.media_tags_enabled ? device.media_tag_rules : [];

  const leftOut = (content && layout ? mediaOf(content, layout) : []).flatMap((media): LeftOut[] => {
    if (!isValidOn(media, today)) return [{ media, cause: today < (media.valid_from ?? '') ? 'early' : 'late' }];
    return passesRules(tagRules, media.tags) ? [] : [{ media, cause: 'tags' }];
  });
  return { claims, layout, leftOut, offByTimer: device !== undefined && !timerState(device, instant).on };
}
