import { type ReactElement, useState } from 'react';
import { ApiError } from '#client/api-error.ts';

import type { Media } from '#contract/schemas/media.ts';
import type { Targeting } from '#contract/schemas/section.ts';
import { Alert } from '#ui/alert.tsx';
import { DeviceChooser } from '../devices/device-chooser.tsx';
import { useText } from '../host/host.ts';
import { OperationDialog } from '../operations/operation-dialog.tsx';
import type { ActionProps } from '../resource-table/section.ts';

const MEDIA = {
  name: 'media',
  path: '/media',
  label: ({ name }: { name: string }) => name,
  texts: { count: 'content.media.count' },
} as const;

/** The short way from media to screens. */
export function ShowDialog({ target, onClose }: Omit<ActionProps<Media>, 'section'>): ReactElement {
  const t = useText();
  const [devices, setDevices] = useState<Targeting>();

  function data(): object {
    if (!devices) throw new ApiError(400, { message: t('media.show.choose') });
    return { devices };
  }
  return (
    <OperationDialog<Media>
      section={MEDIA}
      target={target}
      onClose={onClose}
      title={t('media.show.title')}
      submitLabel={t('content.publish')}
      operation="show"
      data={data}
      toast={() => ({ title: t('media.show.done'), text: t('media.show.done_text') })}
    >
      {target.item?.undecodable && <Alert tone="warning">{t('media.undecodable')}</Alert>}
      <DeviceChooser value={devices} onChange={setDevices} />
      <p>{t('media.show.text')}</p>
    </OperationDialog>
  );
}
