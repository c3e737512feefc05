import { Globe } from 'lucide';
import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { WithFields } from '#features/kit/device-fields/with-fields.tsx';
import { PageWarning } from '#features/kit/forms/page-warning.tsx';
import { AddressField, NumberField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import { bind, type SettingsProps, type ZoneEditor } from '#features/kit/zones/zone-editor.ts';

function Settings(props: SettingsProps<ZoneOf<'web'>>): ReactElement {
  const t = useText();
  return (
    <>
      <WithFields address max={LIMITS.urlLength} {...bind(props, 'url')}>
        <AddressField label={t('layouts.settings.url')} hint={t('layouts.hints.url')} {...bind(props, 'url')} />
      </WithFields>
      <PageWarning url={props.zone.url} />
      <NumberField
        label={t('layouts.settings.refresh')}
        hint={t('layouts.hints.refresh')}
        min={0}
        max={1440}
        {...bind(props, 'refresh')}
      />
    </>
  );
}

export const editor: ZoneEditor<'web'> = {
  icon: Globe,
  name: 'layouts.kinds.web',
  defaults: { url: 'https://example.com/', refresh: 0 },
  summarise: ({ url }) => ({ text: new URL(url).host }),
  Settings,
};
