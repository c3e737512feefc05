import { type ReactElement, useState } from 'react';
import type { Hours } from '#contract/schemas/hours.ts';
import type { Playlist } from '#contract/schemas/playlist.ts';
import type { Preview } from '#contract/schemas/publication.ts';
import { isWithinHours } from '#domain/hours.ts';
import { oneZoneLayout } from '#domain/one-zone-layout.ts';
import { referencesOfPlaylist } from '#domain/references.ts';
import { displayTime } from '#domain/time-display.ts';
import { wallClock } from '#domain/wall-clock.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Card } from '#ui/card.tsx';
import { Checkbox } from '#ui/checkbox.tsx';
import { aside, columns, main } from '../content/content.css.ts';
import type { Draft } from '../content/draft.ts';
import { type Editing, ItemEditor } from '../content/item-editor.tsx';
import { PlayButton } from '../content/play-button.tsx';
import { StageView, usePreviewing } from '../content/stage-view.tsx';
import { UsedIn } from '../content/usage.tsx';
import { ItemList } from './item-list.tsx';
import { lengthsIn, totalOf } from './length.ts';
import * as css from './playlist.css.ts';

interface PreviewProps {
  draft: Draft<Playlist>;
  preview: Preview | undefined;
  today: string;
}

function PreviewCard({ draft, preview, today }: PreviewProps): ReactElement {
  const t = useText();
  const [playing, setPlaying] = useState(false);
  const { id, name, shuffle, items } = draft.value.value;
  // Standing still it shows the first item, not a new one at random after each edit.
  const unsaved = { id, name, items, shuffle: shuffle && playing };
  const merged = preview && {
    ...preview,
    playlists: [unsaved, ...preview.playlists.filter((other) => other.id !== id)],
  };

  function isIdle(inHours?: (hours: Hours) => boolean): boolean {
    const length = preview && totalOf(items.map(lengthsIn(preview, id, today, inHours)));
    return length?.seconds === 0 && !length.open;
  }
  const clock = wallClock(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const idle = isIdle((hours) => isWithinHours(hours, clock, Date.now()));

  return (
    <Card title={t('playlists.preview')}>
      <div className={css.screen}>
        <StageView
          layout={oneZoneLayout({ kind: 'playlist', playlist_id: id })}
          preview={merged}
          mode={playing ? 'playing' : 'still'}
        />
        {idle && <p className={css.idle}>{t(isIdle() ? 'playlists.idle' : 'playlists.idle_now')}</p>}
      </div>
      <div className={css.controls}>
        <Checkbox checked={shuffle} onChange={() => draft.edit({ shuffle: !shuffle })}>
          {t('playlists.shuffle')}
        </Checkbox>
        {!idle && <PlayButton playing={playing} onChange={setPlaying} />}
      </div>
    </Card>
  );
}

function Body({ draft }: Editing<Playlist>): ReactElement {
  const playlist = draft.value.value;
  const used = referencesOfPlaylist(playlist);
  // Someone who may not ask for layouts gets those of the saved playlist along with it.
  const indirectly = !useHost().client.session.can('view_layouts') && used.layouts;
  const previewing = usePreviewing(
    indirectly ? { ...used, layouts: [], playlists: [...(used.playlists ?? []), playlist.id] } : used,
  );
  const today = displayTime(Date.now()).slice(0, 10);
  return (
    <div className={columns}>
      <div className={main}>
        {previewing.error !== undefined && <ErrorCard error={previewing.error} onRetry={previewing.retry} />}
        <ItemList draft={draft} previewing={previewing} today={today} />
      </div>
      <div className={aside}>
        <PreviewCard draft={draft} preview={previewing.preview} today={today} />
        <UsedIn section="playlists" id={playlist.id} />
      </div>
    </div>
  );
}

export function PlaylistEditor({ id }: { id: number }): ReactElement {
  return <ItemEditor<Playlist> section="playlists" id={id} Body={Body} />;
}
