import { createHash } from 'node:crypto';
import type { PluginName } from '#contract/plugins.ts';
import type { Change } from '#contract/schemas/review.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import { hashOf, type PartReader } from '#server/modules/library/index.ts';

/** A channel as it was frozen: its part, and the keys of the sources that it shows. */
export interface FrozenState {
  channel_id: number;
  part_id: number;
  sources: string[];
}

export interface Entry extends Pick<Change, 'section' | 'id'> {
  /** Missing for a channel, a font and a source, whose names are not frozen. */
  name?: string;
  hash: string;
  part_id?: number;
}

/** The plugin's item that a source's key names. */
export function sourceOf(key: string): Pick<Change, 'section' | 'id'> {
  const [plugin, id] = key.split('/');
  return { section: plugin as PluginName, id: Number(id) };
}

/** Lists the items of frozen channels, each with a hash of its content. It reads each part once. */
export class Inventory {
  /** Null for a media item that was left out. */
  #entries = new Map<number, Entry | null>();
  #tokens = new Map<string, string>();

  /** By `{section}/{id}`, from the channel's rules downwards. */
  async of(reader: PartReader, { channel_id, part_id, sources }: FrozenState): Promise<Map<string, Entry>> {
    const parts = [...(await reader.parts([part_id])), ...(await reader.below([part_id]))];
    for await (const batch of reader.texts(parts.filter(({ id }) => !this.#entries.has(id))))
      for (const [{ id, kind, item_id }, { content }] of batch) {
        const entry = { section: kind as Entry['section'], id: item_id, part_id: id };
        this.#entries.set(id, content ? { ...entry, name: JSON.parse(content).name, hash: hashOf(content) } : null);
      }
    await pause();

    const entries: Entry[] = [
      // Channels with equal rules share a part.
      ...parts
        .flatMap(({ id }) => this.#entries.get(id) ?? [])
        .map((entry) => (entry.part_id === part_id ? { ...entry, id: channel_id } : entry)),
      ...sources.map((key) => ({ ...sourceOf(key), hash: '' })),
    ];
    return new Map(entries.map((entry) => [`${entry.section}/${entry.id}`, entry]));
  }

  /** The same for as long as a channel's content is, however often its parts are removed and stored again. */
  async tokenOf(reader: PartReader, state: FrozenState): Promise<string> {
    const asked = `${state.channel_id} ${state.part_id} ${state.sources}`;
    let token = this.#tokens.get(asked);
    if (!token) {
      const lines = [...(await this.of(reader, state))].map(([key, { hash }]) => `${key} ${hash}`);
      token = createHash('sha256').update(lines.sort().join('\n')).digest('base64url');
      this.#tokens.set(asked, token);
    }
    return token;
  }
}
