import { type CSSProperties, type ReactElement, useMemo } from 'react';
import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import type { Snapshot } from '#contract/schemas/review.ts';
import { StageView } from '#features/library/index.ts';
import * as css from './review.css.ts';

interface Props {
  layout: Canvas;
  snapshot: Snapshot;
  /** These get a frame. */
  marked?: Zone[];
  /** Draws media whatever their validity dates. */
  undated?: boolean;
}

/** A layout of a frozen channel, as a screen would draw it. */
export function SnapshotView({ layout, snapshot, marked = [], undated }: Props): ReactElement {
  const preview = useMemo(() => ({ ...snapshot.publication, ...snapshot, thumbnails: {} }), [snapshot]);
  const across = (pixels: number): string => `${(100 * pixels) / layout.width}%`;
  const down = (pixels: number): string => `${(100 * pixels) / layout.height}%`;
  return (
    <div className={css.frame} style={{ '--shape': layout.width / layout.height } as CSSProperties}>
      <StageView
        layout={layout}
        preview={preview}
        mode="still"
        className={css.stage}
        allows={undated ? () => true : undefined}
      />
      {marked.map(({ x, y, width, height, rotation = 0 }, place) => (
        <span
          key={place}
          className={css.outline}
          style={{
            ...{ left: across(x), width: across(Math.min(width, layout.width - x)) },
            ...{ top: down(y), height: down(Math.min(height, layout.height - y)) },
            rotate: `${rotation}deg`,
          }}
        />
      ))}
    </div>
  );
}
