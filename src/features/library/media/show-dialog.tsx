import { type ReactElement, useEffect, useState } from 'react';
import { ApiError } from '#client/api-error.ts';

import type { Media, ShowCheck } from '#contract/schemas/media.ts';
import type { Targeting } from '#contract/schemas/section.ts';
import { DeviceChooser } from '#features/kit/choosers/device-chooser.tsx';
import { useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { OperationDialog } from '#features/kit/operations/operation-dialog.tsx';
import type { ActionProps } from '#features/kit/table/section.ts';
import { Alert } from '#ui/alert.tsx';

const MEDIA = {
  name: 'media',
  path: '/media',
  label: ({ name }: { name: string }) => name,
  texts: { count: 'content.media.count' },
} as const;

const MOST_NAMED = 10;

/** Names the ticked screens that may play none of the media. */
function LeftAlone({ body, onCount }: { body: object; onCount(count: number): void }): ReactElement | null {
  const t = useText();
  const { data } = useWatched<ShowCheck>({ path: '/media/show/check', body, alsoOn: ['devices', 'media'] });
  const screens = data.value?.left_alone ?? [];
  useEffect(() => onCount(screens.length), [screens.length]);
  if (screens.length === 0) return null;
  return (
    <Alert tone="warning" title={t('media.show.left_alone', { count: screens.length })}>
      {screens.slice(0, MOST_NAMED).map(({ id, name, cause }) => (
        <p key={id}>{t(`media.show.causes.${cause}`, { name })}</p>
      ))}
      {screens.length > MOST_NAMED && '…'}
    </Alert>
  );
}

/** The short way from media to screens. */
export function ShowDialog({ target, onClose }: Omit<ActionProps<Media>, 'section'>): ReactElement {
  const t = useText();
  const [devices, setDevices] = useState<Targeting>();
  const [leftAlone, setLeftAlone] = useState(0);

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
      toast={() => ({
        title: t('media.show.done'),
        text: leftAlone > 0 ? t('media.show.left_alone', { count: leftAlone }) : t('media.show.done_text'),
      })}
    >
      <DeviceChooser value={devices} onChange={setDevices} />
      {devices && <LeftAlone body={{ ...target.request, devices }} onCount={setLeftAlone} />}
      <p>{t('media.show.text')}</p>
    </OperationDialog>
  );
}
