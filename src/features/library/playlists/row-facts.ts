import { DEFAULT_SECONDS } from '#contract/content.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Playable, Preview } from '#contract/schemas/publication.ts';
import type { Translate } from '#contract/texts.ts';
import { isSkippedPage } from '#domain/skipped-pages.ts';
import type { Previewing } from '../content/stage-view.tsx';
import { displayLength, type Length } from './length.ts';

/** What a row says of its item. No value is made anew, so that a row whose facts stay is not drawn again. */
export interface RowFacts {
  name: string;
  /** Undefined while it is loading, and once it is deleted. */
  kind?: Media['kind'] | 'playlist' | 'layout';
  thumbnail?: string;
  /** A layout, and what it is drawn from. */
  layout?: Preview['layouts'][number];
  preview?: Preview;
  detail?: string;
  /** Why it does not play. */
  warning?: string;
  /** The seconds that a blank duration stands for. */
  usual?: number;
}

function validity({ valid_from, valid_until }: Playable, today: string, t: Translate): string | undefined {
  if (valid_until && valid_until < today) return t('playlists.expired', { date: valid_until });
  return valid_from && valid_from > today ? t('playlists.not_yet', { date: valid_from }) : undefined;
}

export function factsFrom(
  { preview, isDeleted }: Previewing,
  today: string,
  t: Translate,
): (item: PlaylistItem, length: Length) => RowFacts {
  const media = new Map(preview?.media.map((item) => [item.id, item]));

  return ({ media_id, playlist_id, layout_id }, length) => {
    const absent = (section: 'media' | 'playlists' | 'layouts', id: number): RowFacts =>
      isDeleted(section, id)
        ? { name: t(`playlists.deleted.${section}`), warning: t('playlists.skipped') }
        : { name: '…' };
    const circle = length.loops ? t('playlists.loops') : undefined;

    if (layout_id) {
      const layout = preview?.layouts.find(({ id }) => id === layout_id);
      if (!layout) return absent('layouts', layout_id);
      return {
        ...{ name: layout.name, kind: 'layout', layout, preview, usual: DEFAULT_SECONDS },
        detail: `${t('content.layouts.single')} · ${displayLength(length)}`,
        warning: circle ?? (length.seconds === 0 ? t('playlists.idle') : undefined),
      };
    }

    const [section, id] = media_id ? (['media', media_id] as const) : (['playlists', playlist_id as number] as const);
    const item = section === 'media' ? media.get(id) : preview?.playlists.find((playlist) => playlist.id === id);
    if (!item) return absent(section, id);

    if ('items' in item) {
      const detail = `${t('content.playlists.items', { count: item.items.length })} · ${displayLength(length)}`;
      return { name: item.name, kind: 'playlist', detail, warning: circle };
    }
    const { name, kind, files, duration } = item;
    const status = preview?.statuses?.[id];
    const unready = status && t(status === 'failed' ? 'playlists.statuses.failed' : 'playlists.statuses.converting');
    const pages = kind === 'pdf' && t('playlists.pages', { count: files.length });
    return {
      name,
      kind,
      thumbnail: preview?.thumbnails[id],
      detail: [t(`playlists.kinds.${kind}`), pages, !length.open && displayLength(length)].filter(Boolean).join(' · '),
      warning: unready ?? (isSkippedPage(preview, item) ? t('content.page_skipped') : validity(item, today, t)),
      usual: kind === 'video' ? (duration ?? undefined) : DEFAULT_SECONDS,
    };
  };
}
