import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Publication } from '#contract/schemas/publication.ts';
import { rotationZoneOf } from './campaigns.ts';
import { referencesOfLayout } from './references.ts';
import { type Moment, momentAt, type ScreenPlan } from './screen-timeline.ts';
import { type Claim, claimsAt } from './timeline.ts';

/** An item that is left out for its hours. Its ids are those of its campaign's publication, or else of the channel's. */
interface OutsideHours {
  item: PlaylistItem;
  /** Undefined for one of a campaign's own items. */
  playlist_id: number | undefined;
  campaign_id: number | undefined;
}

export interface Explanation extends Moment {
  /** The channel's rules that apply, the strongest first. Those before `programme.claim` have nothing to play. */
  claims: Claim[];
  /** The place of the zone that campaigns in rotation join. */
  rotationZone: number | undefined;
  outsideHours: OutsideHours[];
}

/** Walks some layouts and a publication's own items, each playlist once, and not into what is itself left out. */
function leftOutIn(
  publication: Publication,
  layoutIds: (number | null)[],
  { inHours }: Moment['filter'],
  campaign_id?: number,
): OutsideHours[] {
  const found: OutsideHours[] = [];
  const playlists = new Set<number>();
  function addLayout(id: number | null | undefined): void {
    const layout = publication.layouts.find((one) => one.id === id);
    for (const playlist of (layout && referencesOfLayout(layout).playlists) ?? []) playlists.add(playlist);
  }
  function visit(items: PlaylistItem[] = [], playlist_id?: number): void {
    for (const item of items) {
      if (!inHours(item)) found.push({ item, playlist_id, campaign_id });
      else if (item.playlist_id) playlists.add(item.playlist_id);
      else addLayout(item.layout_id);
    }
  }
  layoutIds.forEach(addLayout);
  visit(publication.items);
  // A set's loop also visits what is added to it on the way.
  for (const id of playlists) visit(publication.playlists.find((one) => one.id === id)?.items, id);
  return found;
}

/** What a screen shows at an instant, with the reasons that a person asks for and a player has no use for. */
export function explainAt(plan: ScreenPlan, instant: number): Explanation {
  const moment = momentAt(plan, instant);
  const { programme, filter } = moment;
  const { channel, timezone } = plan;
  const ofCampaigns = moment.campaigns.flatMap(({ campaign: { id, publication }, state }) =>
    publication && ['rotation', 'interrupt', 'empty'].includes(state) ? leftOutIn(publication, [], filter, id) : [],
  );
  if (!channel || !programme) return { ...moment, claims: [], rotationZone: undefined, outsideHours: ofCampaigns };

  const claims = claimsAt(channel, timezone, instant);
  const { source, source_id } = programme.claim;
  const winner = claims.findIndex((claim) => claim.source === source && claim.source_id === source_id);
  const consulted = claims.slice(0, winner + 1).flatMap((claim) => (claim.screen === 'on' ? [claim.layout_id] : []));
  return {
    ...moment,
    claims,
    rotationZone: programme.layout && rotationZoneOf(programme.layout, channel, filter),
    outsideHours: [...leftOutIn(channel, consulted, filter), ...ofCampaigns],
  };
}
