import { CircleCheck, Clock, TriangleAlert, VolumeX } from 'lucide';
import type { ReactElement } from 'react';
import type { Device } from '#contract/schemas/device.ts';
import type { Timer } from '#contract/schemas/screen-settings.ts';
import { WEEK, weekdayName } from '#domain/weekdays.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { KeyCell, RelatedCell, TextCell, TimestampCell } from '#features/kit/table/cells.tsx';
import { NameCell } from '#features/kit/table/name-cell.tsx';
import { Badge } from '#ui/badge.tsx';
import { Icon } from '#ui/icon.tsx';
import { Thumbnail } from '../device-commands/thumbnail.tsx';
import { clockTime } from './clock-time.ts';
import * as css from './devices.css.ts';
import { troublesOf } from './troubles.ts';

interface Props {
  item: Device;
}

export function DeviceNameCell({ item }: Props): ReactElement {
  return (
    <>
      <Thumbnail device={item} />
      <NameCell item={item} page={{ name: 'device', id: item.id }} />
    </>
  );
}

export function StatusCell({
  item,
}: {
  item: Pick<Device, 'paired' | 'status'> & Partial<Pick<Device, 'duplicated' | 'screen_on'>>;
}): ReactElement {
  const t = useText();
  if (item.paired && item.duplicated) return <Badge type="pending">{t('devices.status.duplicated')}</Badge>;
  const status = item.paired ? item.status : 'unpaired';
  if (status === 'online' && item.screen_on === false) return <Badge type="pending">{t('devices.status.off')}</Badge>;
  return <Badge type={status === 'online' ? 'active' : 'disabled'}>{t(`devices.status.${status}`)}</Badge>;
}

/** Heartbeats are not sent on to tables, so the time is shown only once it has stopped moving. */
export function LastConnectedCell({ item }: { item: Pick<Device, 'status' | 'last_connected'> }): ReactElement {
  const t = useText();
  if (item.status === 'online') return <TextCell text={t('devices.now')} quiet />;
  return item.last_connected ? (
    <TimestampCell instant={item.last_connected} />
  ) : (
    <TextCell text={t('devices.never')} quiet />
  );
}

function Mark({ icon, label, good }: { icon: typeof Clock; label: string; good?: boolean }): ReactElement {
  return (
    <span className={good ? css.received : css.warning} role="img" aria-label={label} title={label}>
      <Icon of={icon} size={14} />
    </span>
  );
}

/** Whether the screen has the channel's last publication, and can play it. Nothing is said of a channel that has had none. */
export function ChannelCell({ item }: Props): ReactElement {
  const t = useText();
  const published = item.channel?.last_published;
  const name = (
    <RelatedCell section="channels" id={item.channel?.id} permission="edit_channels">
      <TextCell text={item.channel?.name} />
    </RelatedCell>
  );
  if (!published) return name;
  const received = (item.channel_received_at ?? '') > published;
  const troubles = troublesOf(item);
  const label = t(received ? 'devices.received' : 'devices.not_received');
  return (
    <>
      {name}
      {troubles.every((trouble) => trouble === 'sound_blocked') && (
        <Mark icon={received ? CircleCheck : Clock} label={label} good={received} />
      )}
      {troubles.map((trouble) => (
        <Mark
          key={trouble}
          icon={trouble === 'sound_blocked' ? VolumeX : TriangleAlert}
          label={t(`devices.troubles.${trouble}`)}
        />
      ))}
    </>
  );
}

export function LicenseCell({ item: { license } }: Props): ReactElement {
  const t = useText();
  const expired = license?.valid_until && Date.parse(license.valid_until) <= Date.now();
  return (
    <>
      <RelatedCell section="licenses" id={license?.id} permission="edit_devices">
        <KeyCell text={license?.key} />
      </RelatedCell>
      {expired && <span className={css.warning}>{t('devices.license_status.expired')}</span>}
    </>
  );
}

export function RulesCell({ item }: Props): ReactElement {
  const t = useText();
  const count = item.media_tag_rules.length;
  const text = count > 0 ? t('devices.rule_count', { count }) : '';
  return <TextCell text={text && !item.media_tags_enabled ? `${text} · ${t('devices.rules_off')}` : text} />;
}

export function TimersCell({ timers }: { timers: Timer[] }): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const described = timers.map((timer) => {
    const days = WEEK.filter((day) => timer.days.includes(day));
    const when =
      days.length === WEEK.length ? '' : ` (${days.map((day) => weekdayName(language, day, 'short')).join(', ')})`;
    return `${timer.type === 'reboot' ? '' : `${t(`devices.timer.${timer.type}`)} `}${clockTime(timer)}${when}`;
  });
  return <TextCell text={described.join(' · ')} />;
}

/** The second line of a row in a narrow table. */
export function Summary({ item }: Props): ReactElement {
  return (
    <span className={css.summary}>
      <StatusCell item={item} />
      {item.channel && <TextCell text={item.channel.name} quiet />}
    </span>
  );
}
