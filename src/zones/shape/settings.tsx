import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { THICKEST } from '#contract/content.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { type Drawing, type Figure, isDrawing, SHAPES } from '#contract/shapes.ts';
import { ColourField, NumberField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import { pair } from '#features/kit/zones/controls.css.ts';
import { bind, type SettingsProps } from '#features/kit/zones/zone-editor.ts';
import { draw } from '#stage/drawings/draw.ts';
import { outlineOf } from './outlines.ts';
import * as css from './settings.css.ts';

const PLAIN = {
  rectangle: <rect y={2} width={20} height={16} />,
  ellipse: <circle cx={10} cy={10} r={9} />,
  line: <rect y={9} width={20} height={2} />,
};

function figureOf(shape: Figure): ReactElement {
  if (shape === 'rectangle' || shape === 'ellipse' || shape === 'line') return PLAIN[shape];
  const height = shape === 'ribbon' ? 10 : 18;
  return <polygon transform={`translate(0 ${10 - height / 2})`} points={outlineOf(shape, 20, height).join(' ')} />;
}

function DrawingSample({ name }: { name: Drawing }): ReactElement {
  const ref = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => draw(ref.current as SVGSVGElement, name, ['currentColor', '#f2b544'], 200, 140), [name]);
  return <svg ref={ref} width={32} height={30} aria-hidden="true" />;
}

export function ShapeSettings(props: SettingsProps<ZoneOf<'shape'>>): ReactElement {
  const t = useText();
  const { zone, onChange } = props;
  return (
    <>
      <fieldset className={css.shapes} aria-label={t('layouts.kinds.shape')}>
        {SHAPES.map((shape) => (
          <button
            key={shape}
            type="button"
            className={css.shape}
            title={t(`looks.shapes.${shape}`)}
            aria-label={t(`looks.shapes.${shape}`)}
            aria-pressed={shape === zone.shape}
            onClick={() => onChange({ shape })}
          >
            {isDrawing(shape) ? (
              <DrawingSample name={shape} />
            ) : (
              <svg width={20} height={20} fill="currentColor" aria-hidden="true">
                {figureOf(shape)}
              </svg>
            )}
          </button>
        ))}
      </fieldset>
      <div className={pair}>
        <ColourField label={t('looks.fill')} optional translucent {...bind(props, 'fill')} />
        {isDrawing(zone.shape) ? (
          <ColourField label={t('looks.second_colour')} translucent {...bind(props, 'border_colour')} />
        ) : (
          <FigureSettings {...props} />
        )}
      </div>
    </>
  );
}

function FigureSettings(props: SettingsProps<ZoneOf<'shape'>>): ReactElement {
  const t = useText();
  const { zone } = props;
  return (
    <>
      <ColourField label={t('looks.gradient_to')} optional translucent {...bind(props, 'gradient_to')} />
      {zone.shape === 'line' ? (
        <NumberField label={t('looks.thickness')} min={1} max={THICKEST} {...bind(props, 'thickness')} />
      ) : (
        <>
          <NumberField label={t('looks.border_width')} min={0} max={THICKEST} {...bind(props, 'border_width')} />
          {zone.border_width > 0 && (
            <ColourField label={t('looks.border_colour')} translucent {...bind(props, 'border_colour')} />
          )}
        </>
      )}
      {zone.gradient_to && (
        <NumberField label={t('looks.gradient_angle')} min={0} max={360} {...bind(props, 'gradient_angle')} />
      )}
    </>
  );
}
