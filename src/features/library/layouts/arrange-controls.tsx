import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
  ArrowDownToLine,
  ArrowUpToLine,
  ChevronDown,
  ChevronUp,
  CopyPlus,
  Layers,
  Lock,
  Maximize,
  Trash2,
} from 'lucide';
import { type ReactElement, useState } from 'react';
import { ALIGNMENTS } from '#contract/content.ts';
import { useText } from '#features/kit/host/host.ts';
import { IconButton } from '#ui/button.tsx';
import { Menu } from '#ui/menu.tsx';
import { restacked } from './arranging.ts';
import type { Design } from './design.ts';
import * as css from './editor.css.ts';

const AXES = ['x', 'y'] as const;
const ICONS = {
  x: { start: AlignStartVertical, center: AlignCenterVertical, end: AlignEndVertical },
  y: { start: AlignStartHorizontal, center: AlignCenterHorizontal, end: AlignEndHorizontal },
  distribute: { x: AlignHorizontalSpaceBetween, y: AlignVerticalSpaceBetween },
};

function ArrangeMenu({ design }: { design: Design }): ReactElement {
  const t = useText();
  const [anchor, setAnchor] = useState<Element>();
  const [{ width, height }, zones] = [design.layout.value, design.zones.value];
  const steps = [
    { label: t('canvas.arrange.front'), icon: ArrowUpToLine, by: zones.length },
    { label: t('canvas.arrange.forward'), icon: ChevronUp, by: 1 },
    { label: t('canvas.arrange.backward'), icon: ChevronDown, by: -1 },
    { label: t('canvas.arrange.back'), icon: ArrowDownToLine, by: -zones.length },
  ].filter(({ by }) => restacked(zones, design.selection.value, by).some((one, place) => one !== zones[place]));
  const fill = {
    label: t('canvas.arrange.fill'),
    icon: Maximize,
    separated: true,
    select: () => design.change({ x: 0, y: 0, width, height }),
  };
  const items = [
    ...steps.map(({ by, ...item }) => ({ ...item, select: () => design.restack(by) })),
    ...(design.selected.value && design.movable.value.length > 0 ? [fill] : []),
  ];
  return (
    <>
      <IconButton
        icon={Layers}
        label={t('canvas.arrange.title')}
        aria-haspopup="menu"
        disabled={items.length === 0}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      />
      {anchor && (
        <Menu label={t('canvas.arrange.title')} anchor={anchor} items={items} onClose={() => setAnchor(undefined)} />
      )}
    </>
  );
}

function AlignButtons({ design }: { design: Design }): ReactElement {
  const t = useText();
  const [single, movable] = [design.selected.value !== undefined, design.movable.value.length];
  return (
    <fieldset
      className={css.aligning}
      aria-label={t(single ? 'canvas.align.to_layout' : 'canvas.align.together')}
      disabled={movable === 0}
    >
      {AXES.flatMap((axis) =>
        ALIGNMENTS.map((side) => (
          <IconButton
            key={axis + side}
            icon={ICONS[axis][side]}
            label={t(`canvas.align.${axis}.${side}`)}
            onClick={() => design.align(axis, side)}
          />
        )),
      )}
      {!single &&
        AXES.map((axis) => (
          <IconButton
            key={axis}
            icon={ICONS.distribute[axis]}
            label={t(`canvas.distribute.${axis}`)}
            disabled={movable < 3}
            onClick={() => design.distribute(axis)}
          />
        ))}
    </fieldset>
  );
}

interface Props {
  design: Design;
  title: string;
  /** For the buttons that take the panel away. */
  focusCanvas(): void;
}

/** The top of the settings of one zone or of several. */
export function ArrangeControls({ design, title, focusCanvas }: Props): ReactElement {
  const t = useText();
  const locked = design.movable.value.length === 0;

  function leave(action: () => void): void {
    focusCanvas();
    action();
  }

  return (
    <>
      <div className={css.head}>
        <h2 className={css.heading}>{title}</h2>
        <ArrangeMenu design={design} />
        <IconButton
          icon={Lock}
          label={t('canvas.lock')}
          className={css.toggle}
          aria-pressed={locked}
          onClick={() => design.lock(!locked)}
        />
        <IconButton
          icon={CopyPlus}
          label={t('content.duplicate')}
          disabled={design.full.value}
          onClick={() => leave(design.duplicate)}
        />
        <IconButton icon={Trash2} label={t('common.delete')} disabled={locked} onClick={() => leave(design.remove)} />
      </div>
      <AlignButtons design={design} />
    </>
  );
}
