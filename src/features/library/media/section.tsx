import { Globe, MonitorPlay, Replace, Upload } from 'lucide';
import type { ReactElement } from 'react';
import { MEDIA_KINDS, MEDIA_STATUSES } from '#contract/content.ts';
import { SHOW_ON_SCREENS } from '#contract/permissions.ts';
import type { Media } from '#contract/schemas/media.ts';
import { displayTime } from '#domain/time-display.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { StorageMeter } from '#features/kit/storage/storage-meter.tsx';
import { TextCell } from '#features/kit/table/cells.tsx';
import { sizeText } from '#features/kit/table/size-text.ts';
import { useTable } from '#features/kit/table/table.ts';
import { Badge } from '#ui/badge.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { contentSection } from '../content/content-section.tsx';
import { MediaPicture } from '../content/media-picture.tsx';
import { WaitingChannels } from '../content/publish-reminder.tsx';
import { media as description } from './description.ts';
import { DropArea } from './drop-area.tsx';
import { detailsText } from './facts.ts';
import { PageFaultMark } from './page-fault.tsx';
import { upload, uploadChosen, uploadsOf } from './sending.ts';
import { ShowDialog } from './showing.ts';
import { isUnsettled, StatusCell } from './status-cell.tsx';
import { Summary } from './summary.tsx';
import { WebPageDialog } from './web-page-dialog.tsx';

interface Props {
  item: Media;
}

function KindCell({ item }: Props): ReactElement {
  const t = useText();
  return (
    <>
      <TextCell text={t(`media.kinds.${item.kind}`)} />
      <PageFaultMark item={item} />
    </>
  );
}

function DetailsCell({ item }: Props): ReactElement {
  const t = useText();
  return isUnsettled(item) ? <StatusCell item={item} /> : <TextCell text={detailsText(t, item)} quiet />;
}

function ValidityCell({ item: { valid_from: from, valid_until: until } }: Props): ReactElement {
  const t = useText();
  if (until && until < displayTime(new Date().toISOString()).slice(0, 10))
    return <Badge type="disabled">{t('media.expired')}</Badge>;
  const text =
    from && until
      ? `${from} – ${until}`
      : (from && t('media.from', { date: from })) || (until && t('media.until', { date: until }));
  return <TextCell text={text} />;
}

function Add(): ReactElement | null {
  const host = useHost();
  const t = useText();
  const { folder, open, close } = useTable();
  const here = { folder: folder.value?.id };
  if (!host.client.session.can('upload_media')) return null;
  return (
    <>
      <IconButton icon={Globe} label={t('content.media.new')} onClick={() => open(<WebPageDialog onClose={close} />)} />
      <Button variant="primary" icon={Upload} onClick={() => uploadChosen(host, here)}>
        {t('media.upload')}
      </Button>
      <DropArea onFiles={(files) => upload(host, files, here)} />
    </>
  );
}

function Above(): ReactElement {
  const ids = uploadsOf(useHost()).replaced.value;
  return (
    <>
      <StorageMeter />
      <WaitingChannels changed={{ section: 'media', ids }} />
    </>
  );
}

export const mediaSection = contentSection<Media>('media', {
  Picture: MediaPicture,
  icon: description.icon,
  columns: [
    { id: 'kind', label: 'media.kind', sortable: true, Cell: KindCell },
    {
      id: 'details',
      label: 'media.details',
      width: 280,
      Cell: DetailsCell,
    },
    {
      id: 'size',
      label: 'media.size',
      sortable: true,
      hidden: true,
      Cell: ({ item }) => <TextCell text={item.url ? '' : sizeText(item.size, useHost().language.value)} quiet />,
    },
    { id: 'validity', label: 'media.validity', width: 190, Cell: ValidityCell },
  ],
  filterable: [
    {
      id: 'kind',
      label: 'media.kind',
      kind: { choices: Object.fromEntries(MEDIA_KINDS.map((kind) => [kind, `media.kinds.${kind}` as const])) },
    },
    {
      id: 'status',
      label: 'media.status',
      kind: {
        choices: Object.fromEntries(MEDIA_STATUSES.map((status) => [status, `content.statuses.${status}` as const])),
      },
    },
    {
      id: 'validity',
      label: 'media.validity',
      kind: { choices: { ending: 'media.ending', expired: 'media.expired' } },
    },
    { id: 'usage', label: 'media.usage', kind: { choices: { used: 'media.used', unused: 'media.unused' } } },
  ],
  actions: [
    {
      label: 'media.show.title',
      icon: MonitorPlay,
      group: 'edit',
      quick: true,
      permission: SHOW_ON_SCREENS,
      available: ({ item }) => item?.status !== 'failed',
      Dialog: ShowDialog,
    },
    {
      label: 'media.replace',
      icon: Replace,
      group: 'edit',
      permission: 'edit_media',
      available: ({ item }) => item !== undefined && item.kind !== 'web',
      run: (host, { item }) => void uploadChosen(host, { replacing: item?.id }),
    },
  ],
  views: { gallery: onDemand(() => import('./gallery.tsx').then((module) => module.MediaGallery), ['views']) },
  Summary,
  Add,
  Above,
});
