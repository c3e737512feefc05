import { type ReactElement, useState } from 'react';
import { ApiError } from '#client/api-error.ts';
import type { Layout } from '#contract/schemas/layout.ts';
import type { Targeting } from '#contract/schemas/section.ts';
import { DeviceChooser } from '#features/kit/choosers/device-chooser.tsx';
import { useText } from '#features/kit/host/host.ts';
import { OperationDialog } from '#features/kit/operations/operation-dialog.tsx';
import type { ActionProps } from '#features/kit/table/section.ts';

const LAYOUTS = {
  name: 'layouts',
  path: '/layouts',
  label: ({ name }: { name: string }) => name,
  texts: { count: 'content.layouts.count' },
} as const;

/** The short way from a layout to screens. */
export function ShowLayoutDialog({ target, onClose }: Omit<ActionProps<Layout>, 'section'>): ReactElement {
  const t = useText();
  const [devices, setDevices] = useState<Targeting>();

  function data(): object {
    if (!devices) throw new ApiError(400, { message: t('media.show.choose') });
    return { devices };
  }
  return (
    <OperationDialog<Layout>
      section={LAYOUTS}
      target={target}
      onClose={onClose}
      title={t('layouts.show.title')}
      submitLabel={t('content.publish')}
      operation="show"
      data={data}
      toast={() => ({ title: t('media.show.done'), text: t('media.show.done_text') })}
    >
      <DeviceChooser value={devices} onChange={setDevices} />
      <p>{t('layouts.show.text')}</p>
    </OperationDialog>
  );
}
