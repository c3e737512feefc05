import { ChevronDown, Minus, Plus, Scan, SquareDashedMousePointer } from 'lucide';
import type { ReactElement } from 'react';
import { useText } from '#features/kit/host/host.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import type { Design } from './design.ts';
import * as css from './editor.css.ts';
import { PreviewAs } from './preview-as/preview-as.tsx';
import { MOST_ZOOM, type Zoom } from './use-zoom.ts';

interface Props {
  design: Design;
  zoom: Zoom;
  /** The editor's pixels for one of the layout's. */
  scale: number;
  onMenu(anchor: Element): void;
}

/** Under the canvas: the menu of edits, selecting several zones with no keyboard, the device to preview as, and the zoom. */
export function CanvasBar({ design: { selectsSeveral }, zoom, scale, onMenu }: Props): ReactElement {
  const t = useText();
  const fits = zoom.factor === 1;
  return (
    <div className={css.bar}>
      <Button
        variant="quiet"
        className={css.barButton}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => onMenu(currentTarget)}
      >
        {t('canvas.edit')}
        <Icon of={ChevronDown} size={14} />
      </Button>
      <IconButton
        icon={SquareDashedMousePointer}
        label={t('canvas.select_several')}
        className={css.toggle}
        aria-pressed={selectsSeveral.value}
        onClick={() => {
          selectsSeveral.value = !selectsSeveral.value;
        }}
      />
      <PreviewAs />
      <span className={css.zoom}>
        <IconButton icon={Minus} label={t('canvas.zoom_out')} disabled={fits} onClick={zoom.zoomOut} />
        <span className={css.percent}>{t('canvas.percent', { percent: Math.round(100 * scale) })}</span>
        <IconButton
          icon={Plus}
          label={t('canvas.zoom_in')}
          disabled={zoom.factor === MOST_ZOOM}
          onClick={zoom.zoomIn}
        />
        <IconButton icon={Scan} label={t('canvas.zoom_fit')} disabled={fits} onClick={zoom.fit} />
      </span>
    </div>
  );
}
