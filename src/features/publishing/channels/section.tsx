import { Send } from 'lucide';
import type { ReactElement } from 'react';
import type { Channel } from '#contract/schemas/channel.ts';
import { useText } from '#features/kit/host/host.ts';
import { addButton } from '#features/kit/table/add-button.tsx';
import { TextCell, TimestampCell } from '#features/kit/table/cells.tsx';
import type { ActionProps } from '#features/kit/table/section.ts';
import { contentSection, mediaNames, missing, NewItemDialog } from '#features/library/index.ts';
import { Badge } from '#ui/badge.tsx';
import { LazyReviewDialog } from '../review/lazy-review-dialog.ts';
import { channels as description } from './description.ts';
import * as css from './section.css.ts';
import { StateBadge, stateOf } from './state.tsx';

interface Props {
  item: Channel;
}

function StateCell({ item }: Props): ReactElement {
  const t = useText();
  const { waiting_for, left_out, called_off } = item;
  const lost = left_out.length > 0 && t('channels.left_out.short', { names: mediaNames(left_out) });
  const note = waiting_for.length > 0 ? mediaNames(waiting_for) : lost;
  return (
    <span className={css.summary}>
      {called_off ? (
        <Badge type="failed">{t('channels.called_off.short')}</Badge>
      ) : (
        <StateBadge state={stateOf(item)} />
      )}
      {note && <TextCell text={called_off ? mediaNames(left_out) : note} quiet />}
    </span>
  );
}

function DevicesCell({ item }: Props): ReactElement {
  const t = useText();
  const count = item.counts?.device_ids ?? 0;
  if (count === 0) return <TextCell text="" />;
  const key = item.last_published ? 'channels.devices.share' : 'channels.devices.count';
  return <TextCell text={t(key, { count, received: item.received })} />;
}

function LayoutCell({ item }: Props): ReactElement {
  const t = useText();
  if (item.layout_id === null || item.layout_name !== null) return <TextCell text={item.layout_name} />;
  return <span className={missing}>{t('channels.layout_deleted')}</span>;
}

function Summary({ item }: Props): ReactElement {
  const count = item.counts?.device_ids ?? 0;
  return (
    <span className={css.summary}>
      <StateCell item={item} />
      {item.last_published && count > 0 && <TextCell text={`${item.received}/${count}`} quiet />}
    </span>
  );
}

function PublishDialog({ target, onClose }: ActionProps<Channel>): ReactElement {
  return <LazyReviewDialog channels={target.request} only={target.item} onClose={onClose} />;
}

export const channelsSection = contentSection<Channel>('channels', {
  icon: description.icon,
  counted: ['schedules', 'overrides', 'device_ids'],
  columns: [
    { id: 'state', label: 'channels.state.title', width: 260, sortable: true, Cell: StateCell },
    { id: 'devices', label: 'channels.devices.title', width: 200, Cell: DevicesCell },
    { id: 'layout_id', label: 'channels.default_layout', width: 180, Cell: LayoutCell },
    {
      id: 'last_published',
      label: 'channels.last_published',
      width: 170,
      sortable: true,
      Cell: ({ item }) => <TimestampCell instant={item.last_published} />,
    },
    {
      id: 'schedules',
      label: 'channels.schedules.title',
      Cell: ({ item }) => <TextCell text={String(item.counts?.schedules || '')} />,
    },
    {
      id: 'overrides',
      label: 'channels.overrides.title',
      Cell: ({ item }) => <TextCell text={String(item.counts?.overrides || '')} />,
    },
    { id: 'user_id', label: 'channels.created_by', Cell: ({ item }) => <TextCell text={item.user_name} /> },
  ],
  filterable: [
    {
      id: 'state',
      label: 'channels.state.title',
      kind: {
        choices: {
          waiting: 'channels.state.waiting',
          draft: 'channels.state.draft',
          published: 'channels.state.published',
        },
      },
    },
    { id: 'last_published', label: 'channels.last_published', kind: 'instant' },
  ],
  actions: [
    {
      label: 'content.publish',
      icon: Send,
      group: 'edit',
      permission: 'publish_channels',
      quick: true,
      Dialog: PublishDialog,
    },
    {
      label: 'content.ask_approval',
      icon: Send,
      group: 'edit',
      permission: 'edit_channels',
      available: (_, { client }) => !client.session.can('publish_channels'),
      quick: true,
      Dialog: PublishDialog,
    },
  ],
  alsoOn: ['devices', 'layouts'],
  Summary,
  Add: addButton('content.channels.new', 'add_channels', NewItemDialog),
});
