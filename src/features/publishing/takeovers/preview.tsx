import type { ReactElement } from 'react';
import type { TakeoverRequest } from '#contract/schemas/takeover.ts';
import { oneZoneLayout } from '#domain/one-zone-layout.ts';
import { useText } from '#features/kit/host/host.ts';
import { StageView, usePreview } from '#features/library/index.ts';
import { TakeoverText } from '#stage/takeover-text.tsx';
import * as css from './takeover-dialog.css.ts';

function MediaPreview({ id }: { id: number }): ReactElement {
  const layout = oneZoneLayout({ kind: 'media', media_id: id });
  return <StageView layout={layout} preview={usePreview({ media: [id] })} mode="playing" className={css.filling} />;
}

function LayoutPreview({ id }: { id: number }): ReactElement | null {
  const preview = usePreview({ layouts: [id] });
  const layout = preview?.layouts.find((layout) => layout.id === id);
  return layout ? <StageView layout={layout} preview={preview} mode="playing" className={css.filling} /> : null;
}

/** A takeover as a landscape screen draws it. */
export function Preview({
  text,
  design,
  media_id,
  layout_id,
}: Omit<TakeoverRequest, 'devices' | 'until'>): ReactElement {
  return (
    <figure className={css.screen} aria-label={useText()('takeovers.preview')}>
      {text && <TakeoverText text={text.trim()} design={design} />}
      {media_id && <MediaPreview id={media_id} />}
      {layout_id && <LayoutPreview id={layout_id} />}
    </figure>
  );
}
