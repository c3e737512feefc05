import { QrCode } from 'lucide';
import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { WithFields } from '#features/kit/device-fields/with-fields.tsx';
import { WordsField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import { summariseText } from '#features/kit/zones/summaries.ts';
import { bind, type SettingsProps, type ZoneEditor } from '#features/kit/zones/zone-editor.ts';

function Settings(props: SettingsProps<ZoneOf<'qr'>>): ReactElement {
  const t = useText();
  return (
    <WithFields address max={LIMITS.qrLength} {...bind(props, 'text')}>
      <WordsField
        label={t('layouts.settings.text')}
        hint={t('layouts.hints.qr')}
        max={LIMITS.qrLength}
        {...bind(props, 'text')}
      />
    </WithFields>
  );
}

export const editor: ZoneEditor<'qr'> = {
  icon: QrCode,
  name: 'layouts.kinds.qr',
  defaults: { text: '' },
  shape: { width: 320, height: 320 },
  summarise: summariseText,
  Settings,
};
