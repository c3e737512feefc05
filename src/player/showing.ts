import type { Publication } from '#contract/schemas/publication.ts';
import { type Turn, timeInterrupted } from '#domain/campaigns.ts';
import { oneZoneLayout, type ZoneContent } from '#domain/one-zone-layout.ts';
import type { PublishedLayout } from '#domain/play-lengths.ts';
import type { Rotation } from '#domain/playback.ts';
import { type Timing, timingsAt } from '#domain/programme.ts';
import { type Moment, type PlannedTakeover, type ScreenPlan, takeoverFilter } from '#domain/screen-timeline.ts';

/** The id of what stands in for a layout where an overlay's items fill the screen. Plays report it. */
export const NO_LAYOUT = 0;

/** What is to be on the stage now. */
export interface Showing {
  layout: PublishedLayout;
  publication: Publication;
  /** By hash: those of all the screen's publications. */
  files: Map<string, Blob>;
  timezone: string;
  filter: Moment['filter'];
  /** Gives the timing of what a zone plays, by its `originKey`. */
  timings(): (key: string) => Timing | undefined;
  rotations: Rotation[];
  takeover?: PlannedTakeover;
  turn?: Turn;
  /** What that turn interrupts. */
  interrupted?: Showing;
}

/** A layout of this size, which its one zone fills. */
export function resized(layout: PublishedLayout, size: { width: number; height: number }): PublishedLayout {
  return { ...layout, ...size, zones: layout.zones.map((zone) => ({ ...zone, ...size })) };
}

function filledWith(content: ZoneContent): PublishedLayout {
  return { id: NO_LAYOUT, name: '', ...oneZoneLayout(content, { muted: false }) };
}

/** The takeover that has the screen. */
export function takeoverIn({ takeovers }: Moment): PlannedTakeover | undefined {
  return takeovers.find(({ state }) => state === 'showing')?.takeover;
}

/** Undefined for a text takeover, a notice and the idle card. */
export function showingOf(plan: ScreenPlan, moment: Moment, now: number, files: Showing['files']): Showing | undefined {
  const { channel, timezone } = plan;
  const { filter, turn, turns, campaigns } = moment;
  const common = { files, timezone, filter, rotations: [] };
  const from = (origin: number, until?: number): Showing['timings'] => {
    const timing = { origin, seed: origin, until };
    return () => () => timing;
  };

  const takeover = takeoverIn(moment);
  if (takeover) {
    const { publication } = takeover;
    const [item] = publication?.items ?? [];
    if (!publication || !item) return undefined;
    const own = publication.layouts.find(({ id }) => id === item.layout_id);
    return {
      ...{ ...common, publication, takeover },
      layout: own ?? filledWith({ kind: 'media', media_id: item.media_id as number }),
      filter: takeoverFilter(takeover, filter),
      timings: from(Date.parse(takeover.started_at), Date.parse(takeover.until)),
    };
  }
  if (!plan.licensed) return undefined;

  const layout = moment.programme?.layout;
  const scheduled: Showing | undefined = channel &&
    layout && {
      ...{ ...common, layout, publication: channel },
      rotations: campaigns.flatMap(({ campaign: { id, every, publication }, state }) =>
        state === 'rotation' && publication ? { id, every, publication } : [],
      ),
      timings() {
        const timings = timingsAt(channel, layout, timezone, now, filter);
        const nextTurn = turns.find(({ start }) => start > now)?.start ?? Infinity;
        return (key) => {
          const timing = timings.get(key);
          if (!timing) return undefined;
          const { origin, seed, until = Infinity } = timing;
          return { origin: origin + timeInterrupted(turns, origin, now), seed, until: Math.min(until, nextTurn) };
        };
      },
    };

  const publication = campaigns.find(({ campaign }) => campaign.id === turn?.campaign_id)?.campaign.publication;
  if (!turn || !publication) return scheduled;
  // No real playlist has this id, nor has another turn, so the stage starts each afresh.
  const playlist = { id: -turn.start, name: '', shuffle: false, items: publication.items ?? [] };
  return {
    ...{ ...common, turn, interrupted: scheduled },
    layout: filledWith({ kind: 'playlist', playlist_id: playlist.id }),
    publication: { ...publication, playlists: [...publication.playlists, playlist] },
    timings: from(turn.start, turn.end),
  };
}
