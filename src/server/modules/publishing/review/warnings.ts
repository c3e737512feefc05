import { MEGABYTE } from '#contract/constants.ts';
import { PLUGINS, sourceKey } from '#contract/plugins.ts';
import type { Content, Playable } from '#contract/schemas/publication.ts';
import type { Warning } from '#contract/schemas/review.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import { hasNothingToPlay, isValidOn } from '#domain/playback.ts';
import { type References, referencesOfLayout, referencesOfPlaylist } from '#domain/references.ts';
import { passesRules } from '#domain/tag-rules.ts';
import { kindOf } from '#domain/zones.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import type { Part, PartReader } from '#server/modules/library/index.ts';
import type { FrozenChannel } from '../channels/freezing.ts';
import { type ContentFeature, countLacking, noteFeatures, noteZones, type Players } from './old-players.ts';

type Layout = Content['layouts'][number];

/** How many of a channel's devices have these tag rules, which are JSON. */
export interface TagRuleUse {
  rules: string;
  count: number;
}

const KEPT_BYTES = 4 * MEGABYTE;

/** A media item that is being converted has a file by the time that it goes out. */
const COMING_FILE = { hash: '', size: 0, type: '' };

/** What is missing or empty in a layout and its playlists. Media that have `failed` are named elsewhere. */
function gapsIn(layout: Layout, content: Content, failed: number[], sources: Set<string>): Warning[] {
  const held = {
    media: new Set([...content.media.map(({ id }) => id), ...failed]),
    layouts: new Set(content.layouts.map(({ id }) => id)),
    playlists: new Set(content.playlists.map(({ id }) => id)),
  };
  const lacks = (references: References): boolean =>
    (['media', 'playlists', 'layouts'] as const).some((section) =>
      references[section]?.some((id) => !held[section].has(id)),
    ) || PLUGINS.some((plugin) => references[plugin]?.some((id) => !sources.has(sourceKey(plugin, id))));
  const unfilled = layout.zones.some((zone) => {
    const { media, playlists } = referencesOfLayout({ zones: [zone] });
    return kindOf(zone)?.mediaOnly && !media && !playlists;
  });

  const found: Warning[] = [];
  if (unfilled) found.push({ kind: 'empty_zone', name: layout.name });
  // The layouts that its interactions open are not part of its content.
  if (lacks({ ...referencesOfLayout(layout), layouts: [] })) found.push({ kind: 'deleted_content', name: layout.name });
  for (const playlist of content.playlists) {
    if (playlist.items.length === 0) found.push({ kind: 'empty_playlist', name: playlist.name });
    if (lacks(referencesOfPlaylist(playlist))) found.push({ kind: 'deleted_content', name: playlist.name });
  }
  return found;
}

/** Finds what would leave a screen, or one of its zones, with nothing to show today. It holds one layout at a time. */
export class WarningFinder {
  #items = new Map<number, unknown>();
  #bytes = 0;

  constructor(
    private readonly reader: PartReader,
    private readonly today: string,
  ) {}

  async #contentOf(layout: Part, awaited: number[], skipped_pages: string[]): Promise<Content> {
    const parts = (await this.reader.below([layout.id])).filter(({ kind }) => kind !== 'fonts');
    if (this.#bytes > KEPT_BYTES) [this.#items, this.#bytes] = [new Map(), 0];
    for await (const [{ id, size }, item] of this.reader.items(parts.filter(({ id }) => !this.#items.has(id)))) {
      this.#items.set(id, item);
      this.#bytes += size;
    }
    const all = <Item>(kind: Part['kind']): Item[] =>
      parts.flatMap((part) => (part.kind === kind && (this.#items.get(part.id) as Item)) || []);
    const media = all<Playable>('media').map((item) =>
      awaited.includes(item.id) ? { ...item, files: [COMING_FILE] } : item,
    );
    return { layouts: all('layouts'), playlists: all('playlists'), media, skipped_pages };
  }

  #isBlank(layout: Layout, content: Content, rules = '[]'): boolean {
    const parsed = JSON.parse(rules);
    const plays = (media: Playable): boolean =>
      isValidOn(media, this.today) &&
      !content.skipped_pages?.includes(media.url ?? '') &&
      passesRules(parsed, media.tags);
    return hasNothingToPlay(layout, content, plays);
  }

  /** Gives a test of whether one of a channel's layouts has nothing to show under a device's tag rules, which are JSON. */
  async blankTest({ part_id, awaited }: FrozenChannel, layout_id: number): Promise<(rules?: string) => boolean> {
    const { reader } = this;
    for await (const batch of reader.texts(await reader.parts([part_id])))
      for (const [root, texts] of batch) {
        const own = (await reader.parts(root.uses)).filter(({ item_id }) => item_id === layout_id);
        for await (const [part, layout] of reader.items<Layout>(own)) {
          const content = await this.#contentOf(part, awaited, JSON.parse(texts.skipped_pages ?? '[]'));
          return (rules) => this.#isBlank(layout, content, rules);
        }
      }
    return () => true;
  }

  async #ofLayout(layout: Layout, content: Content, tagRules: TagRuleUse[]): Promise<Warning[]> {
    const { name } = layout;
    if (layout.zones.length === 0 || this.#isBlank(layout, content)) return [{ kind: 'nothing_to_play', name }];
    let devices = 0;
    for (const { rules, count } of tagRules) {
      if (this.#isBlank(layout, content, rules)) devices += count;
      await pause();
    }
    return devices > 0 ? [{ kind: 'tag_rules', name, devices }] : [];
  }

  /** Those that leave a whole screen empty come first. */
  async of(
    { part_id, failed, awaited, sources }: FrozenChannel,
    tagRules: TagRuleUse[],
    players: Players[],
  ): Promise<Warning[]> {
    const { reader } = this;
    const [grave, others] = [[] as Warning[], new Map<string, Warning>()];
    const note = (warning: Warning): unknown => others.set(`${warning.kind} ${warning.name}`, warning);
    const failedIds = failed.map(({ id }) => id);
    const liveSources = new Set(sources);
    const features = new Set<ContentFeature>();

    for await (const batch of reader.texts(await reader.parts([part_id])))
      for (const [root, texts] of batch) {
        const skipped: string[] = JSON.parse(texts.skipped_pages ?? '[]');
        if ((JSON.parse(texts.content) as Rules).layout_id === null) grave.push({ kind: 'no_layout', name: '' });
        for await (const [part, layout] of reader.items<Layout>(await reader.parts(root.uses))) {
          const content = await this.#contentOf(part, awaited, skipped);
          grave.push(...(await this.#ofLayout(layout, content, tagRules)));
          for (const gap of gapsIn(layout, content, failedIds, liveSources)) note(gap);
          for (const { items } of content.playlists) noteFeatures(features, items);
          noteZones(features, layout.zones);
          for (const { id, name, valid_until } of content.media) {
            if (valid_until && valid_until < this.today) note({ kind: 'expired_media', name });
            if (awaited.includes(id)) note({ kind: 'converting_media', name });
          }
        }
        for (const name of skipped) note({ kind: 'skipped_page', name });
      }
    for (const { name } of failed) note({ kind: 'failed_media', name });
    const devices = countLacking(players, features);
    if (devices > 0) note({ kind: 'old_players', name: '', devices });
    return [...grave, ...others.values()];
  }
}
