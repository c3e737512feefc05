import type { ReactElement } from 'react';
import { LAYOUT_SIZES } from '#contract/content.ts';
import type { Zone } from '#contract/schemas/layout.ts';
import type { Preview } from '#contract/schemas/publication.ts';
import { ColourField, NumberField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import { bind } from '#features/kit/zones/zone-editor.ts';
import { classes } from '#ui/classes.ts';
import { hint } from '#ui/field.css.ts';
import { ItemField } from '../content/item-picker.tsx';
import { ArrangeControls } from './arrange-controls.tsx';
import type { Design } from './design.ts';
import * as css from './editor.css.ts';
import { FontField } from './font-field.tsx';
import { InteractionSettings } from './interaction-settings.tsx';
import { LookSettings } from './look-settings.tsx';
import { PhotoInstead } from './photo-instead.tsx';
import { SideFields } from './side-fields.tsx';
import { SizeChoice, shapeOf } from './size-choice.tsx';
import { editorOf } from './zone-editors.ts';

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

  return (
    <>
      <ArrangeControls title={t(name)} {...{ design, focusCanvas }} />
      <div className={css.ownSettings} data-own-settings>
        <PhotoInstead {...{ design, zone, focusCanvas }} />
        <Settings {...props} onEditInPlace={design.startEditing} {...{ preview, ItemField, FontField }} />
      </div>
      <div className={css.group}>
        <fieldset className={css.place} disabled={zone.locked}>
          <NumberField label={t('layouts.x')} min={0} max={width - zone.width} {...bind(props, 'x')} />
          <NumberField label={t('layouts.y')} min={0} max={height - zone.height} {...bind(props, 'y')} />
          <NumberField label={t('layouts.width')} min={1} max={width} {...bind(props, 'width')} />
          <NumberField label={t('layouts.height')} min={1} max={height} {...bind(props, 'height')} />
        </fieldset>
        <ColourField label={t('layouts.background')} optional translucent {...bind(props, 'background')} />
      </div>
      <LookSettings {...props} />
      <InteractionSettings design={design} zone={zone} />
    </>
  );
}

export function GroupSettings({ design, focusCanvas }: Pick<ZoneProps, 'design' | 'focusCanvas'>): ReactElement {
  const t = useText();
  const title = t('layouts.zone_count', { count: design.selection.value.length });
  return (
    <>
      <ArrangeControls {...{ design, title, focusCanvas }} />
      <div className={css.ownSettings}>
        <p className={hint}>{t('canvas.several')}</p>
      </div>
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
