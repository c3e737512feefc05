import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Content, Playable } from '#contract/schemas/publication.ts';
import { isValidOn } from '#domain/playback.ts';
import { type References, referencesOfLayout, referencesOfPlaylist } from '#domain/references.ts';
import { kindOf } from '#domain/zones.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import { hashOf, type Part, type PartReader } from '#server/modules/library/index.ts';

interface Summary {
  /** The same for as long as the same items play in the same order and for the same time. */
  timing: string;
  /** Whether it has something to play today. */
  plays: boolean;
  /** The media that it names and the publication lacks. */
  lacking: number[];
}

/** Sums up what the zones of frozen layouts play. It looks at each item once. */
export class ZoneContents {
  #summaries = new Map<number, Summary>();
  #lackingInEmpty = new Map<number, number[]>();

  constructor(
    readonly reader: PartReader,
    private readonly today: string,
  ) {}

  /** What a layout or a playlist uses, by kind and id. */
  async #usedBy({ uses }: Part): Promise<Map<string, Summary | undefined>> {
    const used = await this.reader.parts(uses);
    const unread = (kind: Part['kind']): Part[] =>
      used.filter((part) => part.kind === kind && !this.#summaries.has(part.id));
    for await (const [part, item] of this.reader.items<Playable>(unread('media'))) {
      const timing = JSON.stringify([item.id, item.duration, item.files.length]);
      this.#summaries.set(part.id, { timing, plays: isValidOn(item, this.today), lacking: [] });
    }
    for await (const [part, zones] of this.zonesOf(unread('layouts'))) {
      const plays = zones.length === 0 || zones.some((one) => one.plays || !kindOf(one.zone)?.mediaOnly);
      // Its zones have origins of their own. What they lack is found there too.
      this.#summaries.set(part.id, { timing: `layouts/${part.item_id}`, plays, lacking: [] });
    }
    for await (const [part, list] of this.reader.items<Content['playlists'][number]>(unread('playlists'))) {
      const items = list.items.map(timingOf);
      const inner = await this.#usedBy(part);
      this.#summaries.set(part.id, summed([list.id, list.shuffle, items], referencesOfPlaylist(list), inner));
      await pause();
    }
    return new Map(used.map(({ id, kind, item_id }) => [`${kind}/${item_id}`, this.#summaries.get(id)]));
  }

  async *zonesOf(layouts: Part[]): AsyncGenerator<[Part, (Summary & { zone: Zone })[]]> {
    for await (const [part, { zones }] of this.reader.items<Canvas>(layouts)) {
      const used = await this.#usedBy(part);
      yield [part, zones.map((zone) => ({ zone, ...summed(null, referencesOfLayout({ zones: [zone] }), used) }))];
      await pause();
    }
  }

  /** Whether any of the items of an overlay's part has something to play today. */
  async playsAny(root: number, items: PlaylistItem[]): Promise<boolean> {
    const [part] = await this.reader.parts([root]);
    return summed(null, referencesOfPlaylist({ items }), await this.#usedBy(part as Part)).plays;
  }

  /** The first of some media that a channel's part lacks without which one of its zones has nothing to play today. */
  async emptiedBy<Item extends { id: number }>(root: number, missing: Item[]): Promise<Item | undefined> {
    if (missing.length === 0) return undefined;
    const uses = (await this.reader.parts([root])).flatMap((part) => part.uses);
    const unread = await this.reader.parts(uses.filter((id) => !this.#lackingInEmpty.has(id)));
    for await (const [{ id }, zones] of this.zonesOf(unread))
      this.#lackingInEmpty.set(
        id,
        zones.flatMap(({ plays, lacking }) => (plays ? [] : lacking)),
      );
    const needed = new Set(uses.flatMap((id) => this.#lackingInEmpty.get(id) ?? []));
    return missing.find(({ id }) => needed.has(id));
  }
}

function timingOf({ media_id, playlist_id, duration, layout_id, days, start_time, end_time }: PlaylistItem): unknown[] {
  // What is unset adds nothing, since stored origins are found by this.
  return [media_id, playlist_id, duration, ...[layout_id, days, start_time, end_time].filter(Boolean)];
}

function summed(
  own: unknown,
  { media = [], playlists = [], layouts = [] }: References,
  used: Map<string, Summary | undefined>,
): Summary {
  const keys = [
    ...playlists.map((id) => `playlists/${id}`),
    ...media.map((id) => `media/${id}`),
    ...layouts.map((id) => `layouts/${id}`),
  ];
  const found = keys.flatMap((key) => used.get(key) ?? []);
  return {
    timing: hashOf(JSON.stringify([own, found.map(({ timing }) => timing)])),
    plays: found.some(({ plays }) => plays),
    lacking: [
      ...new Set([...media.filter((id) => !used.get(`media/${id}`)), ...found.flatMap(({ lacking }) => lacking)]),
    ],
  };
}
