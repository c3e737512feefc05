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

/** Says what would not happen at once: that the media are being converted, and which screens may play none of them. */
function Check({ body, onAnswer }: { body: object; onAnswer(check: ShowCheck | undefined): void }): ReactElement {
  const t = useText();
  const check = useWatched<ShowCheck>({ path: '/media/show/check', body, alsoOn: ['devices', 'media'] }).data.value;
  useEffect(() => onAnswer(check), [check]);
  return (
    <>
      {check?.converting && <Alert tone="info">{t('media.show.converting')}</Alert>}
      {check && check.left_alone.length > 0 && <LeftAlone screens={check.left_alone} />}
    </>
  );
}

function LeftAlone({ screens }: { screens: ShowCheck['left_alone'] }): ReactElement {
  const t = useText();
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
  const [check, setCheck] = useState<ShowCheck>();

  function data(): object {
    if (!devices) throw new ApiError(400, { message: t('media.show.choose') });
    return { devices };
  }

  function toast(_: number, media: Media[]): { title: string; text: string } {
    const count = check?.left_alone.length ?? 0;
    const waits = media.some(({ status }) => status === 'converting');
    const texts = [waits && t('media.show.converting'), count > 0 && t('media.show.left_alone', { count })];
    return {
      title: t(waits ? 'media.show.accepted' : 'media.show.done'),
      text: texts.filter(Boolean).join(' ') || t('media.show.done_text'),
    };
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
      toast={toast}
    >
      <DeviceChooser value={devices} onChange={setDevices} />
      {devices && <Check body={{ ...target.request, devices }} onAnswer={setCheck} />}
      <p>{t('media.show.text')}</p>
    </OperationDialog>
  );
}
