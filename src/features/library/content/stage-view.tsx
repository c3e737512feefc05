import { type ReactElement, useContext, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { PLUGINS } from '#contract/plugins.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import type { Preview } from '#contract/schemas/publication.ts';
import { isWithinHours } from '#domain/hours.ts';
import { isValidOn } from '#domain/playback.ts';
import type { References } from '#domain/references.ts';
import { dateOf, wallClock } from '#domain/wall-clock.ts';
import { useHost } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import type { PreviewedItems } from '#features/kit/zones/zone-editor.ts';
import type { StageContext } from '#stage/context.ts';
import { Stage } from '#stage/stage.ts';
import { classes } from '#ui/classes.ts';
import * as css from './content.css.ts';
import { holds } from './holds.ts';
import { PreviewDevice } from './preview-device.ts';
import { useWeather } from './use-weather.ts';

export interface Previewing extends PreviewedItems {
  error: unknown;
  retry(): Promise<unknown>;
}

/** Some saved items with all that they use. */
export function usePreviewing(asked: References): Previewing {
  // Sorted, so that the same items in another order are not fetched again.
  const lists = Object.entries(asked).map(([section, ids]) => [section, ids.toSorted().join()]);
  const query = Object.fromEntries(lists.filter(([, ids]) => ids));
  const alsoOn = ['media', 'playlists', 'layouts', ...PLUGINS] as const;
  const { data, error, retry } = useWatched<Preview>({ path: '/previews', query, alsoOn });
  const last = useRef<{ preview?: Preview; asked: References }>({ asked: {} });
  if (data.value) last.current = { preview: data.value, asked };
  const { preview, asked: answered } = last.current;
  return {
    preview,
    isDeleted: (section, id) => !!answered[section]?.includes(id) && !(preview && holds(preview, section, id)),
    error: error.value,
    retry,
  };
}

export function usePreview(asked: References): Preview | undefined {
  return usePreviewing(asked).preview;
}

interface Props extends Partial<Pick<StageContext, 'now' | 'timezone' | 'allows' | 'volume' | 'onBroken'>> {
  layout: Canvas;
  preview: Preview | undefined;
  mode: 'playing' | 'still' | 'thumbnail';
  /** Without one that gives it a size, it takes the layout's shape at full width. */
  className?: string;
}

/** A layout as a screen would draw it. It takes neither focus nor clicks. */
export function StageView({ layout, preview, mode, className, ...own }: Props): ReactElement {
  const { client, language } = useHost();
  const ref = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage | undefined>(undefined);
  const chosen = useContext(PreviewDevice);
  const [sample, setSample] = useState<StageContext['device']>();
  const sampled =
    mode === 'thumbnail' && client.session.can('view_devices') && JSON.stringify(layout).includes('{device.');

  useEffect(() => {
    if (!sampled) return;
    // Without it, the placeholders show as typed.
    const watching = import('./sample-device.ts').then(
      (module) => module.watchSampleDevice(client, setSample),
      () => {},
    );
    return () => void watching.then((stop) => stop?.());
  }, [sampled, client]);
  const hasWeather = [layout, ...(preview?.layouts ?? [])].some(({ zones }) =>
    zones.some(({ kind }) => kind === 'weather'),
  );
  const weather = useWeather(hasWeather && mode !== 'thumbnail' ? chosen : undefined);

  useLayoutEffect(() => {
    const created = new Stage(ref.current as HTMLElement);
    stage.current = created;
    return () => created.destroy();
  }, [mode]);

  useLayoutEffect(() => {
    const { now = Date.now, timezone = Intl.DateTimeFormat().resolvedOptions().timeZone, volume = 0, onBroken } = own;
    const clock = wallClock(timezone);
    const thumbnailOf: StageContext['thumbnailOf'] = ({ id }) =>
      preview?.thumbnails[id] && client.apiUrl + preview.thumbnails[id];
    void stage.current?.show(layout, {
      ...{ now, timezone, volume, onBroken },
      content: preview ?? { layouts: [], playlists: [], media: [] },
      urlOf: (hash) => client.apiUrl + preview?.urls[hash],
      device: chosen ?? sample,
      weather,
      serverUrl: client.apiUrl,
      language: language.value,
      allows: own.allows ?? ((media) => isValidOn(media, dateOf(clock.readingAt(now())))),
      inHours: (hours) => isWithinHours(hours, clock, now()),
      still: mode !== 'playing',
      thumbnailOf: mode === 'thumbnail' ? thumbnailOf : undefined,
    });
  });

  return (
    <div
      ref={ref}
      className={classes(css.stage, className)}
      style={{ aspectRatio: `${layout.width} / ${layout.height}` }}
      part="stage"
      inert
    />
  );
}
