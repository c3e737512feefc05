import {
  AlignCenterHorizontal,
  AlignEndHorizontal,
  AlignStartHorizontal,
  Bold,
  Italic,
  TextAlignCenter,
  TextAlignEnd,
  TextAlignStart,
} from 'lucide';
import type { ReactElement } from 'react';
import { ALIGNMENTS, FITS, FONT_SIZES, LINE_HEIGHTS } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Alignment, Framing, Lettering } from '#contract/schemas/zone-parts.ts';
import { Checkbox } from '#ui/checkbox.tsx';
import { Field } from '#ui/field.tsx';
import { Icon } from '#ui/icon.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import { ColourField, NumberField } from '../forms/typed-fields.tsx';
import { NUMBERS, type Typed, useTyping } from '../forms/typing.ts';
import { useText } from '../host/host.ts';
import * as css from './controls.css.ts';
import { bind, type SettingsProps } from './zone-editor.ts';

// The defaults and controls of the fields that `contract/schemas/zone-parts.ts` offers to zones' schemas.

export const LETTERING: Lettering = { colour: '#ffffff', font: 'sans', size: 64, bold: false };
/** The same at any size, so that new texts at one `x` line up. */
export const PADDED = { padding: 16 };
export const CENTRED: Alignment = { align: 'center', valign: 'center' };

const ALIGNMENT_ICONS = {
  align: { start: TextAlignStart, center: TextAlignCenter, end: TextAlignEnd },
  valign: { start: AlignStartHorizontal, center: AlignCenterHorizontal, end: AlignEndHorizontal },
};

export function CheckboxField({ label, value, onChange }: Typed<boolean> & { label: string }): ReactElement {
  return (
    <Checkbox checked={value} onChange={() => onChange(!value)}>
      {label}
    </Checkbox>
  );
}

/** Blank leaves the number to the zone. */
function OptionalNumberField({
  value,
  onChange,
  ...field
}: Typed<number | undefined> & { label: string; min: number; max: number }): ReactElement {
  const t = useText();
  const typing = useTyping<number | null>(
    { value: value ?? null, onChange: (typed, gesture) => onChange(typed ?? undefined, gesture) },
    NUMBERS,
  );
  return <Field type="number" inputMode="numeric" placeholder={t('looks.automatic')} {...field} {...typing} />;
}

export function LetteringSettings(props: SettingsProps<Lettering>): ReactElement {
  const t = useText();
  const { zone, onChange } = props;
  return (
    <div className={css.pair}>
      <props.FontField label={t('layouts.settings.font')} {...bind(props, 'font')} />
      <NumberField label={t('layouts.settings.size')} {...FONT_SIZES} {...bind(props, 'size')} />
      <ColourField label={t('layouts.settings.colour')} translucent {...bind(props, 'colour')} />
      <div className={css.half}>
        <Segmented<'bold' | 'italic'>
          label={t('looks.style')}
          options={[
            { value: 'bold', label: <Icon of={Bold} />, title: t('layouts.settings.bold') },
            { value: 'italic', label: <Icon of={Italic} />, title: t('looks.italic') },
          ]}
          value={(['bold', 'italic'] as const).filter((style) => zone[style])}
          onPress={(style) => onChange(style === 'bold' ? { bold: !zone.bold } : { italic: !zone.italic || undefined })}
        />
      </div>
      <OptionalNumberField
        label={t('looks.line_height')}
        min={100 * LINE_HEIGHTS.min}
        max={100 * LINE_HEIGHTS.max}
        value={zone.line_height && Math.round(100 * zone.line_height)}
        onChange={(percent, gesture) => onChange({ line_height: percent && percent / 100 }, gesture)}
      />
      <OptionalNumberField label={t('looks.padding')} min={0} max={LIMITS.layoutSide} {...bind(props, 'padding')} />
    </div>
  );
}

const OPPOSITE = { start: 'end', center: 'center', end: 'start' } as const;

/** A line starts on the right in a text that is `rightToLeft`, and the buttons say so. */
export function AlignmentSettings({
  zone,
  onChange,
  rightToLeft,
}: SettingsProps<Alignment> & { rightToLeft?: boolean }): ReactElement {
  const t = useText();
  const valueAt = (axis: keyof Alignment, side: Alignment['align']): Alignment['align'] =>
    rightToLeft && axis === 'align' ? OPPOSITE[side] : side;
  return (
    <div className={css.pair}>
      {(['align', 'valign'] as const).map((axis) => (
        <div key={axis} className={css.half}>
          <Segmented
            label={t(`layouts.settings.${axis}`)}
            options={ALIGNMENTS.map((side) => ({
              value: valueAt(axis, side),
              label: <Icon of={ALIGNMENT_ICONS[axis][side]} />,
              title: t(`layouts.${axis}.${side}`),
            }))}
            value={zone[axis]}
            onPress={(value) => onChange({ [axis]: value })}
          />
        </div>
      ))}
    </div>
  );
}

export function FramingSettings(props: SettingsProps<Framing>): ReactElement {
  const t = useText();
  return (
    <>
      <Select
        label={t('layouts.settings.fit')}
        options={FITS.map((value) => ({ value, label: t(`layouts.choices.${value}`) }))}
        value={props.zone.fit}
        onChange={({ currentTarget }) => props.onChange({ fit: currentTarget.value as Framing['fit'] })}
      />
      <CheckboxField label={t('layouts.settings.muted')} {...bind(props, 'muted')} />
    </>
  );
}
