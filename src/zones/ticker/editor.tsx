import { RectangleEllipsis } from 'lucide';
import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { WithFields } from '#features/kit/device-fields/with-fields.tsx';
import { NumberField, WordsField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import { LETTERING, LetteringSettings } from '#features/kit/zones/controls.tsx';
import { summariseText } from '#features/kit/zones/summaries.ts';
import { bind, type SettingsProps, type ZoneEditor } from '#features/kit/zones/zone-editor.ts';

function Settings(props: SettingsProps<ZoneOf<'ticker'>>): ReactElement {
  const t = useText();
  return (
    <>
      <WithFields max={LIMITS.zoneTextLength} {...bind(props, 'text')}>
        <WordsField
          label={t('layouts.settings.text')}
          hint={t('layouts.hints.ticker')}
          max={LIMITS.zoneTextLength}
          {...bind(props, 'text')}
        />
      </WithFields>
      <NumberField label={t('layouts.settings.speed')} min={10} max={1000} {...bind(props, 'speed')} />
      <LetteringSettings {...props} />
    </>
  );
}

export const editor: ZoneEditor<'ticker'> = {
  icon: RectangleEllipsis,
  name: 'layouts.kinds.ticker',
  defaults: { text: '', speed: 120, ...LETTERING },
  shape: { width: Infinity, height: 120, atBottom: true },
  summarise: summariseText,
  Settings,
};
