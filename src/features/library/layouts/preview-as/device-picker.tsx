import { Check, Monitor, MonitorOff } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Device } from '#contract/schemas/device.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { muted } from '#ui/layout.css.ts';
import { icon, item } from '#ui/menu.css.ts';
import { SearchBox } from '#ui/search-box.tsx';
import { Loading } from '#ui/spinner.tsx';
import * as css from './preview-as.css.ts';

const SHOWN = 30;

interface Props {
  chosen: Device | undefined;
  onChoose(device: Device | undefined): void;
}

export function DevicePicker({ chosen, onChoose }: Props): ReactElement {
  const t = useText();
  const [search, setSearch] = useState('');
  // Any filter reaches into all folders.
  const query = { filter: 'id gt 0', search, sort: 'name', limit: SHOWN };
  const { data, error, retry } = useWatched<{ resources: Device[]; total: number }>({
    section: 'devices',
    path: '/devices',
    query,
  });
  const page = data.value;
  const note = classes(muted, css.note);
  return (
    <>
      <SearchBox label={t('device_fields.preview.find')} value={search} delay={200} autoFocus onSearch={setSearch} />
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      <div className={css.devices}>
        {[...(chosen ? [undefined] : []), ...(page?.resources ?? [])].map((device) => (
          <button
            key={device?.id ?? 0}
            type="button"
            className={item}
            aria-current={device?.id === chosen?.id}
            onClick={() => onChoose(device)}
          >
            <Icon of={device ? (device.id === chosen?.id ? Check : Monitor) : MonitorOff} className={icon} />
            {device?.name ?? t('device_fields.preview.none')}
          </button>
        ))}
        {!page && !error.value && <Loading label={t('common.loading')} />}
        {page?.total === 0 && <p className={note}>{t('common.no_results_found')}</p>}
        {page && page.total > SHOWN && <p className={note}>{t('device_fields.preview.more')}</p>}
      </div>
    </>
  );
}
