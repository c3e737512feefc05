import type { Hours } from '#contract/schemas/hours.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Content, Playable, Preview, Publication } from '#contract/schemas/publication.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import { type Explanation, explainAt } from '#domain/explanation.ts';
import { oneZoneLayout } from '#domain/one-zone-layout.ts';
import { hasNothingToPlay, isValidOn } from '#domain/playback.ts';
import { contentUsedBy, referencesOfChannel, referencesOfLayout } from '#domain/references.ts';
import { type PlannedCampaign, type PlannedTakeover, takeoverFilter } from '#domain/screen-timeline.ts';
import { isSkippedPage } from '#domain/skipped-pages.ts';
import { passesRules } from '#domain/tag-rules.ts';
import type { Claim } from '#domain/timeline.ts';
import { dateOf, wallClock } from '#domain/wall-clock.ts';
import type { Drawable, Plan } from './plan.ts';

type Layout = Content['layouts'][number];

interface LeftOut {
  media: Playable;
  cause: 'tags' | 'early' | 'late' | 'page';
}

/** `unsupported`: the device's player does not follow such a thing. */
type State<List extends 'takeovers' | 'campaigns'> = Explanation[List][number]['state'] | 'unsupported';

/** What a device does at an instant, and why. */
export interface Verdict extends Pick<Explanation, 'layers' | 'until'> {
  /** The strongest first. Those before the winner have a layout that has nothing to play. */
  claims: Claim[];
  /** Of the channel's rules. Undefined with no channel, or no licence. */
  winner: Claim | undefined;
  /** Those that run, the newest first. */
  takeovers: { takeover: PlannedTakeover; name: string; state: State<'takeovers'> }[];
  /** `turn`: it has the screen. */
  campaigns: { campaign: PlannedCampaign; state: State<'campaigns'> | 'turn' }[];
  /** What the stage draws. Undefined for a takeover's text, a dark screen, a notice and the idle card. */
  scene: { layout: Layout; content: Drawable; allows(media: Playable): boolean } | undefined;
  leftOut: LeftOut[];
  /** `within` names the playlist or the campaign that has the item. */
  outsideHours: { name: string; within: string; hours: Hours }[];
}

/** A media item that is being converted has a file by the time that it goes out. */
function onceConverted<Given extends Preview>(content: Given): Given {
  const files = [{ hash: '', size: 0, type: '' }];
  const media = content.media.map((item) => (content.statuses?.[item.id] === 'converting' ? { ...item, files } : item));
  return { ...content, media };
}

/** Undefined for an item that has been deleted. */
function nameOf(content: Publication | undefined, item: PlaylistItem | undefined): string | undefined {
  const id = item?.layout_id ?? item?.playlist_id ?? item?.media_id;
  const section = item?.layout_id ? 'layouts' : item?.playlist_id ? 'playlists' : 'media';
  return content?.[section].find((one) => one.id === id)?.name;
}

/** A screen that a takeover's or a campaign's items fill. */
function filledWith(content: Drawable, name: string): { layout: Layout; content: Drawable } {
  // No real playlist has this id.
  const playlist = { id: -1, name, shuffle: false, items: content.items ?? [] };
  return {
    layout: { id: 0, name, ...oneZoneLayout({ kind: 'playlist', playlist_id: playlist.id }) },
    content: { ...content, playlists: [...content.playlists, playlist] },
  };
}

function sceneOf(plan: Plan, { layers: [layer], takeovers, turn, programme, filter }: Explanation): Verdict['scene'] {
  const { allows } = filter;
  if (layer === 'takeover') {
    const showing = takeovers.find(({ state }) => state === 'showing')?.takeover;
    const takeover = plan.takeovers.find((one) => one === showing);
    if (!takeover?.publication) return undefined;
    const { publication } = takeover;
    const name = nameOf(publication, publication.items?.[0]) ?? '';
    return { ...filledWith(publication, name), allows: takeoverFilter(takeover, filter).allows };
  }
  if (layer === 'interruption') {
    const campaign = plan.campaigns.find(({ id }) => id === turn?.campaign_id);
    return campaign?.publication && { ...filledWith(campaign.publication, campaign.name), allows };
  }
  const layout = programme?.layout;
  return layer === 'channel' && plan.channel && layout?.width ? { layout, content: plan.channel, allows } : undefined;
}

/** Of the layouts that were asked in turn, and of the campaigns that run. */
function leftOutOf(plan: Plan, consulted: Claim[], { campaigns }: Explanation, instant: number): LeftOut[] {
  const today = dateOf(wallClock(plan.timezone).readingAt(instant));
  const found = new Map<number, LeftOut>();
  function check(content: Content, media: Playable): void {
    const note = (cause: LeftOut['cause']): unknown => found.set(media.id, { media, cause });
    if (isSkippedPage(content, media)) note('page');
    else if (!isValidOn(media, today)) note(today < (media.valid_from ?? '') ? 'early' : 'late');
    else if (!passesRules(plan.media_tag_rules, media.tags)) note('tags');
  }
  const { channel } = plan;
  for (const { screen, layout_id } of consulted) {
    const layout = screen === 'on' && channel?.layouts.find(({ id }) => id === layout_id);
    if (channel && layout)
      for (const media of contentUsedBy(referencesOfLayout(layout), channel).media) check(channel, media);
  }
  for (const { campaign, state } of campaigns) {
    const content = ['rotation', 'interrupt', 'empty'].includes(state) && campaign.publication;
    if (content) for (const media of content.media) check(content, media);
  }
  return [...found.values()];
}

export function verdictOn(plan: Plan, instant: number): Verdict {
  const { channel, lacks } = plan;
  const given = { ...plan, channel: channel && onceConverted(channel) };
  const [noTakeovers, noCampaigns] = [lacks.includes('takeovers'), lacks.includes('campaigns')];
  const explanation = explainAt(
    { ...given, ...(noTakeovers && { takeovers: [] }), ...(noCampaigns && { campaigns: [] }) },
    instant,
  );
  // What the player passes over is listed too.
  const listed = noTakeovers || noCampaigns ? explainAt(given, instant) : explanation;
  const { layers, claims, programme, turn } = explanation;
  const winner = claims.find(
    ({ source, source_id }) => source === programme?.claim.source && source_id === programme.claim.source_id,
  );

  return {
    ...{ layers, claims, winner, until: Math.min(explanation.until, listed.until) },
    takeovers: listed.takeovers.map(({ takeover, state }) => ({
      takeover,
      name: takeover.text ?? nameOf(takeover.publication, takeover.publication?.items?.[0]) ?? '…',
      state: noTakeovers ? 'unsupported' : state,
    })),
    campaigns: listed.campaigns.map(({ campaign, state }) => {
      const hasScreen = layers[0] === 'interruption' && turn?.campaign_id === campaign.id;
      return { campaign, state: noCampaigns ? 'unsupported' : hasScreen ? 'turn' : state };
    }),
    scene: sceneOf(plan, explanation),
    leftOut: leftOutOf(plan, winner ? claims.slice(0, claims.indexOf(winner) + 1) : [], explanation, instant),
    outsideHours: explanation.outsideHours.flatMap(({ item, playlist_id, campaign_id }) => {
      const campaign = plan.campaigns.find(({ id }) => id === campaign_id);
      const content = campaign ? campaign.publication : channel;
      const name = nameOf(content, item);
      const within = content?.playlists.find(({ id }) => id === playlist_id) ?? campaign;
      return name === undefined ? [] : { name, within: within?.name ?? '', hours: item };
    }),
  };
}

/** The layouts of a channel whose media will all have expired on a day. */
export function expiredLayouts(rules: Rules, content: Preview | undefined, day: string): Layout[] {
  if (!content) return [];
  const [used, converted] = [referencesOfChannel(rules).layouts ?? [], onceConverted(content)];
  const lasts = ({ valid_until }: Playable): boolean => day <= (valid_until ?? day);
  return content.layouts.filter((layout) => used.includes(layout.id) && hasNothingToPlay(layout, converted, lasts));
}
