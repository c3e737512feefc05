import { Type } from 'lucide';
import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { directionOf } from '#domain/text-direction.ts';
import { WithFields } from '#features/kit/device-fields/with-fields.tsx';
import { WordsField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import { AlignmentSettings, CENTRED, LETTERING, LetteringSettings, PADDED } from '#features/kit/zones/controls.tsx';
import { summariseText } from '#features/kit/zones/summaries.ts';
import { bind, type SettingsProps, type ZoneEditor } from '#features/kit/zones/zone-editor.ts';
import { TextInPlace } from './editor-in-place.tsx';

function Settings(props: SettingsProps<ZoneOf<'text'>>): ReactElement {
  const t = useText();
  return (
    <>
      <WithFields max={LIMITS.zoneTextLength} {...bind(props, 'text')}>
        <WordsField label={t('layouts.settings.text')} max={LIMITS.zoneTextLength} {...bind(props, 'text')} />
      </WithFields>
      <LetteringSettings {...props} />
      <AlignmentSettings {...props} rightToLeft={directionOf(props.zone.text) === 'rtl'} />
    </>
  );
}

export const editor: ZoneEditor<'text'> = {
  icon: Type,
  name: 'layouts.kinds.text',
  defaults: { text: '', ...LETTERING, ...PADDED, ...CENTRED },
  shape: { width: 800, height: 240 },
  summarise: summariseText,
  Settings,
  InPlace: TextInPlace,
  beneathInPlace: { colour: '#00000000' },
};
