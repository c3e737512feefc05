import type { ReactElement } from 'react';
import { LARGEST_SHADOW } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Box } from '#contract/schemas/zone-parts.ts';
import { NumberField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import type { SettingsProps } from '#features/kit/zones/zone-editor.ts';
import * as css from './editor.css.ts';

/** At its `plain` value a look is left out of the zone. */
const LOOKS = [
  { name: 'radius', plain: 0, min: 0, max: LIMITS.layoutSide },
  { name: 'shadow', plain: 0, min: 0, max: LARGEST_SHADOW },
  { name: 'opacity', plain: 100, min: 0, max: 100 },
  { name: 'rotation', plain: 0, min: -180, max: 180 },
] as const;

/** What every kind of zone can have: round corners, a shadow, translucency and a turn. */
export function LookSettings({ zone, onChange }: Pick<SettingsProps<Box>, 'zone' | 'onChange'>): ReactElement {
  const t = useText();
  return (
    <div className={css.group}>
      {LOOKS.map(({ name, plain, ...range }) => (
        <NumberField
          key={name}
          label={t(`looks.${name}`)}
          {...range}
          value={zone[name] ?? plain}
          onChange={(value, gesture) => onChange({ [name]: value === plain ? undefined : value }, gesture)}
        />
      ))}
    </div>
  );
}
