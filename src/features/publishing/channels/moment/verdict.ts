import type { Device } from '#contract/schemas/device.ts';
import type { Content, Playable, Preview } from '#contract/schemas/publication.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import { hasNothingToPlay, isValidOn } from '#domain/playback.ts';
import { type References, referencesOfChannel, referencesOfLayout, referencesOfPlaylist } from '#domain/references.ts';
import { isSkippedPage } from '#domain/skipped-pages.ts';
import { passesRules } from '#domain/tag-rules.ts';
import { type Claim, claimsAt } from '#domain/timeline.ts';
import { timerState } from '#domain/timers.ts';
import { dateOf, wallClock } from '#domain/wall-clock.ts';

type Layout = Content['layouts'][number];

export interface LeftOut {
  media: Playable;
  cause: 'tags' | 'early' | 'late' | 'page';
}

/** What a device does at an instant, and why. */
export interface Verdict {
  /** The strongest first. Those before the winner have a layout that has nothing to play. */
  claims: Claim[];
  winner: Claim;
  offByTimer: boolean;
  /** The winner's, unless it has nothing to play. */
  layout: Layout | undefined;
  leftOut: LeftOut[];
}

export interface Question {
  rules: Rules;
  content: Content | undefined;
  device: Device | undefined;
  timezone: string;
  instant: number;
}

function mediaOf(content: Content, layout: Layout): Playable[] {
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

/** One whose media are being converted will have something to play by the time that it goes out. */
function runsDry(
  layout: Layout,
  content: Content & Pick<Preview, 'statuses'>,
  allows: (media: Playable) => boolean,
): boolean {
  const coming = (media: Playable): boolean => content.statuses?.[media.id] === 'converting' && allows(media);
  return hasNothingToPlay(layout, content, allows) && !mediaOf(content, layout).some(coming);
}

export function verdictOn({ rules, content, device, timezone, instant }: Question): Verdict {
  const today = dateOf(wallClock(timezone).readingAt(instant));
  const tagRules = device?.media_tags_enabled ? device.media_tag_rules : [];
  function causeOf(media: Playable): LeftOut['cause'] | undefined {
    if (isSkippedPage(content, media)) return 'page';
    if (!isValidOn(media, today)) return today < (media.valid_from ?? '') ? 'early' : 'late';
    return passesRules(tagRules, media.tags) ? undefined : 'tags';
  }
  const layoutOf = ({ screen, layout_id }: Claim): Layout | undefined =>
    screen === 'on' ? content?.layouts.find(({ id }) => id === layout_id) : undefined;
  function isDry(claim: Claim): boolean {
    const layout = layoutOf(claim);
    return Boolean(content && layout && runsDry(layout, content, (media) => !causeOf(media)));
  }

  const claims = claimsAt(rules, timezone, instant);
  const winner = claims.find((claim) => claim.source === 'default' || !isDry(claim)) as Claim;
  const consulted = claims.slice(0, claims.indexOf(winner) + 1).flatMap((claim) => layoutOf(claim) ?? []);
  const leftOut = [...new Set(content ? consulted.flatMap((layout) => mediaOf(content, layout)) : [])].flatMap(
    (media) => {
      const cause = causeOf(media);
      return cause ? [{ media, cause }] : [];
    },
  );
  const offByTimer = device !== undefined && !timerState(device, instant).on;
  return { claims, winner, layout: isDry(winner) ? undefined : layoutOf(winner), leftOut, offByTimer };
}

/** The layouts of a channel whose media will all have expired on a day. */
export function expiredLayouts(rules: Rules, content: Content | undefined, day: string): Layout[] {
  const used = referencesOfChannel(rules).layouts ?? [];
  const lasts = ({ valid_until }: Playable): boolean => day <= (valid_until ?? day);
  return content?.layouts.filter((layout) => used.includes(layout.id) && runsDry(layout, content, lasts)) ?? [];
}
