import { Check, X } from 'lucide';
import { memo, type ReactElement } from 'react';
import { leadsTo, useHost, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { useTable } from '#features/kit/table/table.ts';
import { Icon } from '#ui/icon.tsx';
import * as css from './map.css.ts';
import type { Marker } from './markers.ts';

const SHORT = new Intl.NumberFormat('en', { notation: 'compact' });

/** The shape and the sign tell the status too. */
export function StatusSign({ status }: { status: 'online' | 'offline' }): ReactElement {
  return (
    <span className={css.sign[status]}>
      <Icon of={status === 'online' ? Check : X} size={14} />
    </span>
  );
}

interface Props {
  marker: Marker;
  /** Its devices are those in the list. */
  listed: boolean;
  onOpen(marker: Marker): void;
}

export const MapMarker = memo(function MapMarker({ marker, listed, onOpen }: Props): ReactElement {
  const host = useHost();
  const t = useText();
  const { can } = useTable();
  const { id, count, online, label, roomy } = marker;
  const offline = count - online;
  const status = online > 0 ? 'online' : 'offline';
  const facts =
    count === 1
      ? [label, t(`devices.status.${status}`)]
      : [
          label,
          t('devices.count', { count }),
          offline > 0 ? t('views.map.offline', { number: offline }) : t('views.map.all_online'),
        ];
  const name = facts.filter(Boolean).join(', ');
  const page = { name: 'device', id } as const;

  const face =
    count === 1 ? (
      <StatusSign status={status} />
    ) : (
      <span className={css.cluster} style={{ '--online': `${(100 * online) / count}%` }}>
        <span className={css.count}>{SHORT.format(count)}</span>
        {offline > 0 && (
          <span className={css.offlineCount}>
            <Icon of={X} size={10} />
            {SHORT.format(offline)}
          </span>
        )}
      </span>
    );
  return (
    <>
      {count === 1 && can('edit_devices') && leadsTo(host, page) ? (
        <Link to={page} className={css.marker} aria-label={name}>
          {face}
        </Link>
      ) : (
        <button
          type="button"
          className={css.marker}
          aria-label={name}
          aria-current={listed || undefined}
          onClick={() => onOpen(marker)}
        >
          {face}
        </button>
      )}
      <span className={css.label} aria-hidden="true" data-shown={roomy}>
        {label ?? name}
      </span>
    </>
  );
});
