import { MINUTE } from '#contract/constants.ts';
import type { ScreenCampaign, ScreenTakeover } from '#contract/schemas/overlay.ts';
import type { Playable, Publication } from '#contract/schemas/publication.ts';
import type { MediaTagRule } from '#contract/schemas/screen-settings.ts';
import { type Interrupter, rotationZoneOf, type Turn, turnsUntil } from './campaigns.ts';
import { hoursBeganAt, isWithinHours } from './hours.ts';
import { measurer, type PlayFilter } from './play-lengths.ts';
import { isValidOn } from './playback.ts';
import { type Programme, programmeAt } from './programme.ts';
import { passesRules } from './tag-rules.ts';
import { type Switching, type TimerSettings, timerState } from './timers.ts';
import { dateOf, wallClock } from './wall-clock.ts';

/** `publication` is missing until the screen holds it whole, and for a text. */
export type PlannedTakeover = Omit<ScreenTakeover, 'digest'> & { publication?: Publication };
export type PlannedCampaign = Omit<ScreenCampaign, 'digest'> & { publication?: Publication };

/** All that decides what one screen shows. */
export interface ScreenPlan extends TimerSettings {
  licensed: boolean;
  /** Empty while they are switched off. */
  media_tag_rules: MediaTagRule[];
  channel: Publication | undefined;
  takeovers: PlannedTakeover[];
  /** By id. */
  campaigns: PlannedCampaign[];
  /** The last "screen on" or "screen off" command. */
  byHand?: Switching;
  /** Whether a media item has failed on this screen. */
  isBroken?(media: Playable): boolean;
}

/** `awaited`: its files are not held yet. `empty`: nothing of it may play. */
type UnplayableState = 'awaited' | 'empty';
type TakeoverState = 'showing' | 'covered' | UnplayableState;
/** The first two say how it runs, which for a layout with no playlist is not its `mode`. */
type CampaignState = 'rotation' | 'interrupt' | 'early' | 'ended' | 'outside_hours' | UnplayableState;

/** What claims a screen, from the strongest to the weakest. A `timer` and a `rule` have it off; a command counts as a timer. */
const LAYERS = ['takeover', 'timer', 'rule', 'unlicensed', 'interruption', 'channel', 'idle'] as const;
type Layer = (typeof LAYERS)[number];

export interface Moment {
  /** The winner, and then all that it covers. The last is `idle`. */
  layers: [Layer, ...Layer[]];
  /** Those that run, the newest first. */
  takeovers: { takeover: PlannedTakeover; state: TakeoverState }[];
  /** What each does, unless a takeover, darkness or the lack of a licence covers it. */
  campaigns: { campaign: PlannedCampaign; state: CampaignState }[];
  /** What the channel asks for. */
  programme: Programme | undefined;
  /** The interruptions since their campaigns' hours began, and the next. */
  turns: Turn[];
  /** The one of those that is under way. */
  turn: Turn | undefined;
  filter: Required<Pick<PlayFilter, 'allows' | 'inHours'>>;
  /** Nothing of this changes before that instant. */
  until: number;
}

/** A media item that was picked for a takeover shows whatever its dates and tags. A layout's media keep to theirs. */
export function takeoverFilter<Filter extends PlayFilter>({ publication }: PlannedTakeover, filter: Filter): Filter {
  return publication?.items?.[0]?.media_id ? { ...filter, allows: () => true } : filter;
}

/** What is on a screen at an instant, by its own clock, and why. */
export function momentAt(plan: ScreenPlan, now: number): Moment {
  const { timezone, channel, byHand, isBroken } = plan;
  const clock = wallClock(timezone);
  const today = dateOf(clock.readingAt(now));
  const filter: Moment['filter'] = {
    allows: (media) => isValidOn(media, today) && passesRules(plan.media_tag_rules, media.tags),
    inHours: (hours) => isWithinHours(hours, clock, now),
  };
  const working = (given: PlayFilter): PlayFilter => ({
    ...given,
    allows: (media) => given.allows(media) && !isBroken?.(media),
  });
  const lengthOf = (publication: Publication, given: PlayFilter): number =>
    measurer(publication, given).ofItems(publication.items ?? [])?.length ?? 0;
  function lackOf(publication: Publication | undefined, given: PlayFilter): UnplayableState | undefined {
    if (!publication) return 'awaited';
    return lengthOf(publication, working(given)) > 0 ? undefined : 'empty';
  }

  const takeovers: Moment['takeovers'] = [];
  const isTakenOver = (): boolean => takeovers.some(({ state }) => state === 'showing');
  const running = plan.takeovers.filter((one) => Date.parse(one.started_at) <= now && now < Date.parse(one.until));
  for (const takeover of running.sort((a, b) => Date.parse(b.started_at) - Date.parse(a.started_at) || b.id - a.id)) {
    const lack = takeover.text ? undefined : lackOf(takeover.publication, takeoverFilter(takeover, filter));
    takeovers.push({ takeover, state: lack ?? (isTakenOver() ? 'covered' : 'showing') });
  }

  const programme = channel && plan.licensed ? programmeAt(channel, timezone, now, working(filter), byHand) : undefined;
  const layout = programme?.layout;
  const hasPlaylist = channel && layout && rotationZoneOf(layout, channel, filter) !== undefined;
  const interrupters: Interrupter[] = [];
  function stateOf(campaign: PlannedCampaign): CampaignState {
    const { id, every, publication } = campaign;
    const since = hoursBeganAt(campaign, clock, now);
    if (since === undefined && today < campaign.start_date) return 'early';
    if (since === undefined) return today > campaign.end_date ? 'ended' : 'outside_hours';
    const lack = lackOf(publication, filter);
    if (lack) return lack;
    if (campaign.mode === 'rotation' && hasPlaylist) return 'rotation';
    // An item that is broken here keeps its time, so the screen stays in step.
    interrupters.push({ id, every, since, length: lengthOf(publication as Publication, filter) });
    return 'interrupt';
  }
  const campaigns = plan.campaigns.map((campaign) => ({ campaign, state: stateOf(campaign) }));
  const turns = turnsUntil(interrupters, now);
  const turn = turns.find(({ start, end }) => start <= now && now < end);

  const applies: Record<Layer, unknown> = {
    takeover: isTakenOver(),
    timer: !timerState(plan, now, byHand).on,
    rule: programme && !programme.on,
    unlicensed: !plan.licensed,
    interruption: turn,
    channel: layout,
    idle: true,
  };
  const layers = LAYERS.filter((layer) => applies[layer]) as Moment['layers'];
  // All else is set to the minute.
  const edges = plan.takeovers.flatMap(({ started_at, until }) => [Date.parse(started_at), Date.parse(until)]);
  const nextMinute = (Math.floor(now / MINUTE) + 1) * MINUTE;
  const until = Math.min(nextMinute, turn?.end ?? Infinity, ...edges.filter((edge) => edge > now));
  return { layers, takeovers, campaigns, programme, turns, turn, filter, until };
}
