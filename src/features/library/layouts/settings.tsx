import { ArrowDownToLine, ArrowUpToLine, ChevronDown, ChevronUp, Copy, Layers, Maximize, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { LAYOUT_SIZES } from '#contract/content.ts';
import type { Zone } from '#contract/schemas/layout.ts';
import type { Preview } from '#contract/schemas/publication.ts';
import { ColourField, NumberField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import { bind } from '#features/kit/zones/zone-editor.ts';
import { IconButton } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { hint } from '#ui/field.css.ts';
import { Menu } from '#ui/menu.tsx';
import { ItemField } from '../content/item-picker.tsx';
import type { Design } from './design.ts';
import * as css from './editor.css.ts';
import { FontField } from './font-field.tsx';
import { InteractionSettings } from './interaction-settings.tsx';
import { SideFields } from './side-fields.tsx';
import { SizeChoice, shapeOf } from './size-choice.tsx';
import { editorOf } from './zone-editors.ts';

function ArrangeMenu({ design }: { design: Design }): ReactElement {
  const t = useText();
  const [anchor, setAnchor] = useState<Element>();
  const { width, height, zones } = design.layout.value;
  const [behind, before] = [design.place.value, zones.length - 1 - design.place.value];
  const steps = [
    { label: t('layouts.arrange.front'), icon: ArrowUpToLine, by: before },
    { label: t('layouts.arrange.forward'), icon: ChevronUp, by: Math.min(before, 1) },
    { label: t('layouts.arrange.backward'), icon: ChevronDown, by: -Math.min(behind, 1) },
    { label: t('layouts.arrange.back'), icon: ArrowDownToLine, by: -behind },
  ].filter(({ by }) => by !== 0);
  const items = [
    ...steps.map(({ by, ...item }) => ({ ...item, select: () => design.restack(by) })),
    {
      label: t('layouts.arrange.fill'),
      icon: Maximize,
      separated: steps.length > 0,
      select: () => design.change({ x: 0, y: 0, width, height }),
    },
  ];
  return (
    <>
      <IconButton
        icon={Layers}
        label={t('layouts.arrange.title')}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      />
      {anchor && (
        <Menu label={t('layouts.arrange.title')} anchor={anchor} items={items} onClose={() => setAnchor(undefined)} />
      )}
    </>
  );
}

interface ZoneProps {
  design: Design;
  zone: Zone;
  preview: Preview | undefined;
  /** For the buttons that take this panel away. */
  focusCanvas(): void;
}

export function ZoneSettings({ design, zone, preview, focusCanvas }: ZoneProps): ReactElement {
  const t = useText();
  const { width, height } = design.layout.value;
  const { name, Settings } = editorOf(zone.kind);
  const props = { zone, onChange: design.change };

  function leave(action: () => void): void {
    focusCanvas();
    action();
  }

  return (
    <>
      <div className={css.head}>
        <h2 className={css.heading}>{t(name)}</h2>
        <ArrangeMenu design={design} />
        <IconButton
          icon={Copy}
          label={t('content.duplicate')}
          disabled={design.full.value}
          onClick={() => leave(design.duplicate)}
        />
        <IconButton icon={Trash2} label={t('common.delete')} onClick={() => leave(design.remove)} />
      </div>
      <div className={css.ownSettings} data-own-settings>
        <Settings {...props} onEditInPlace={design.startEditing} {...{ preview, ItemField, FontField }} />
      </div>
      <div className={css.group}>
        <NumberField label={t('layouts.x')} min={0} max={width - zone.width} {...bind(props, 'x')} />
        <NumberField label={t('layouts.y')} min={0} max={height - zone.height} {...bind(props, 'y')} />
        <NumberField label={t('layouts.width')} min={1} max={width} {...bind(props, 'width')} />
        <NumberField label={t('layouts.height')} min={1} max={height} {...bind(props, 'height')} />
        <ColourField label={t('layouts.background')} optional {...bind(props, 'background')} />
      </div>
      <InteractionSettings design={design} zone={zone} />
    </>
  );
}

export function LayoutSettings({ design }: { design: Design }): ReactElement {
  const t = useText();
  const layout = design.layout.value;
  return (
    <>
      <div className={css.head}>
        <h2 className={css.heading}>{t('content.layouts.single')}</h2>
      </div>
      <div className={css.group}>
        <div className={css.whole}>
          <SizeChoice
            offered={['landscape', 'portrait']}
            value={shapeOf(layout)}
            onPress={(shape) => design.resize(LAYOUT_SIZES[shape])}
          />
        </div>
        <SideFields size={layout} onChange={design.resize} />
        <p className={classes(hint, css.whole)}>{t('layouts.hints.size')}</p>
        <ColourField label={t('layouts.background')} value={layout.background} onChange={design.paint} />
      </div>
    </>
  );
}
