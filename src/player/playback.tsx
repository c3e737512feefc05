import { type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Manifest } from '#contract/schemas/screen.ts';
import { rotationZoneOf } from '#domain/campaigns.ts';
import { valuesOf } from '#domain/device-fields.ts';
import { originKey } from '#domain/origins.ts';
import { Stage } from '#stage/stage.ts';
import { type Size, wallPicture } from './geometry.ts';
import { ObjectUrls } from './object-urls.ts';
import * as css from './player.css.ts';
import type { Screen } from './screen.ts';
import { NO_LAYOUT, resized, type Showing } from './showing.ts';
import { useVisit } from './use-visit.ts';

interface Props {
  screen: Screen;
  manifest: Manifest;
  showing: Showing;
  /** Upright, in the screen's own pixels. */
  resolution: Size;
  /** Whether a layout covers what lies behind. */
  onCover(covering: boolean): void;
}

const percent = (share: number): string => `${share * 100}%`;

/** A layout on the stage, or this screen's part of it on a wall. */
export function Playback({ screen, manifest, showing: due, resolution, onCover }: Props): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage | undefined>(undefined);
  const [urls] = useState(() => new ObjectUrls());
  const { showing, layout: visited, navigation } = useVisit(due);
  const { left, top, width, height } = wallPicture(manifest.multi_output, resolution);
  const size = { width: Math.round(resolution.width * width), height: Math.round(resolution.height * height) };
  const layout = useMemo(
    () => (visited.id === NO_LAYOUT ? resized(visited, size) : visited),
    [visited, size.width, size.height],
  );
  const timingOf = useMemo(() => showing.timings(), [showing]);
  const sources = screen.sources.held.value;
  const weather = screen.forecasts.held.value;
  const volume = screen.controls.muted.value ? 0 : manifest.volume / 100;

  useLayoutEffect(() => {
    const created = new Stage(ref.current as HTMLElement);
    stage.current = created;
    return () => {
      created.destroy();
      urls.release();
      onCover(false);
    };
  }, []);

  useLayoutEffect(() => {
    const { publication, files, timezone, filter, rotations, turn } = showing;
    const keys = layout.zones.map(originKey);
    const joined = rotations.length > 0 ? rotationZoneOf(layout, publication, filter) : undefined;
    const shown = stage.current?.show(layout, {
      content: { ...publication, sources },
      screen: screen.port,
      navigation,
      weather,
      urlOf: (hash) => urls.of(hash, files),
      fontFile: (name) => screen.fonts.file(name),
      now: () => screen.controls.now(),
      timingOf(place) {
        const timing = timingOf(keys[place] ?? '');
        // Zones that share a shuffled playlist each have an order of their own.
        const before = keys.slice(0, place).filter((key) => key === keys[place]).length;
        return timing && { ...timing, seed: timing.seed + before };
      },
      rotationsOf: (place) => (place === joined ? rotations : []),
      device: { values: valuesOf(manifest), position: manifest.position },
      timezone,
      language: manifest.language,
      ...filter,
      volume,
      isOffline: () => !screen.link.isOnline(),
      onPlayed: (play) =>
        screen.played({ layout_id: layout.id, layout_name: layout.name, campaign_id: turn?.campaign_id, ...play }),
      onBroken(media, cause, heldElsewhere) {
        // Its files may be fetched anew, and then need new addresses.
        if (!heldElsewhere) urls.release((hash) => !media.files.some((file) => file.hash === hash));
        screen.skipped(media, cause, heldElsewhere);
      },
      onSound: (blocked) => screen.sounded(blocked),
    });
    void shown?.then((current) => {
      if (!current) return;
      urls.release((hash) => files.has(hash));
      onCover(true);
    });
  }, [showing, layout, manifest, volume, sources, weather]);

  const style = { left: percent(left), top: percent(top), width: percent(width), height: percent(height) };
  return <div ref={ref} className={css.wall} style={style} />;
}
