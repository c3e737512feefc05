import { ChevronDown, MonitorX } from 'lucide';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { ApiError } from '#client/api-error.ts';
import type { Device } from '#contract/schemas/device.ts';
import { featuresLackedBy } from '#domain/playback-features.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { ActionMenu } from '#features/kit/table/menus.tsx';
import { useOffered } from '#features/kit/table/offered.tsx';
import { targetOf } from '#features/kit/table/section.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { stack } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import { ScreenNow } from '../device-commands/screen-now.tsx';
import { pairAction, unpairCopiesAction } from '../devices/actions.ts';
import { StatusCell } from '../devices/cells.tsx';
import { devicesSection as section } from '../devices/section.tsx';
import { troublesOf } from '../devices/troubles.ts';
import * as css from './device-page.css.ts';
import { Reported } from './reported.tsx';
import { Settings } from './settings.tsx';

function Header({ device }: { device: Device }): ReactElement {
  const t = useText();
  const [overlay, open] = useState<ReactNode>();
  const offer = { stage: { section, open, close: () => open(undefined) }, target: targetOf(device) };
  const commands = section.actions.filter(({ group }) => group === 'command');
  const offersCommands = useOffered({ ...offer, actions: commands }).length > 0;
  const [pairing] = useOffered({ ...offer, actions: [pairAction] });
  const [unpairing] = useOffered({ ...offer, actions: [unpairCopiesAction] });
  const lacked = featuresLackedBy(device);

  return (
    <>
      <div className={css.header} part="editor-header">
        <h1 className={css.name}>{device.name}</h1>
        <StatusCell item={device} />
        {offersCommands && (
          <Button
            icon={ChevronDown}
            className={css.commands}
            aria-haspopup="menu"
            onClick={({ currentTarget }) => open(<ActionMenu {...offer} actions={commands} anchor={currentTarget} />)}
          >
            {t('table.actions')}
          </Button>
        )}
        {overlay}
      </div>
      {!device.paired && (
        <Alert tone="warning" action={pairing && <Button onClick={pairing.select}>{pairing.label}</Button>}>
          {t('editing.pair.needed')}
        </Alert>
      )}
      {device.paired && device.duplicated && (
        <Alert tone="warning" action={unpairing && <Button onClick={unpairing.select}>{unpairing.label}</Button>}>
          {t('editing.copies.found')}
        </Alert>
      )}
      {device.timer_received_at === null && device.last_connected !== null && (
        <Alert tone="info">{t('editing.timer.pending')}</Alert>
      )}
      {troublesOf(device).map((trouble) => (
        <Alert key={trouble} tone="warning">
          {t(`editing.troubles.${trouble}`)}
        </Alert>
      ))}
      {device.paired && device.no_weather && <Alert tone="info">{t(`editing.no_weather.${device.no_weather}`)}</Alert>}
      {lacked.length > 0 && (
        <Alert tone="info" title={t('editing.lacks.title')}>
          {[...lacked, 'advice' as const].map((key) => t(`editing.lacks.${key}`)).join(' ')}
        </Alert>
      )}
    </>
  );
}

/** What plays on it, and why. That is the channels' to say. */
function Playing({ device }: { device: Device }): ReactNode {
  const host = useHost();
  const Card = useMemo(() => {
    const { deviceCard, texts = [] } = host.section?.('channels') ?? {};
    return deviceCard && onDemand(deviceCard, texts);
  }, []);
  return Card && host.client.session.can('view_channels') && <Card device={device} />;
}

/** One device: its settings, and what it reports. */
export function DevicePage({ id }: { id: number }): ReactElement {
  const t = useText();
  const { data, error, retry } = useWatched<{ resource: Device }>({
    section: 'devices',
    path: `/devices/${id}`,
    followsStatus: () => true,
  });
  const device = data.value?.resource;
  const status = (error.value as ApiError | undefined)?.status;

  if (status === 404 || status === 400) {
    return (
      <EmptyState icon={MonitorX} title={t('editing.page.gone')} titleAs="h1">
        {t('editing.page.gone_advice')}
      </EmptyState>
    );
  }
  return (
    <div className={stack}>
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {!device && !error.value && <Loading label={t('common.loading')} />}
      {device && <Header device={device} />}
      {device && (
        <div className={css.columns}>
          <div className={css.settings}>
            <Settings key={id} device={device} />
          </div>
          <div className={css.aside}>
            <ScreenNow device={device} />
            <Playing key={id} device={device} />
            <Reported device={device} />
          </div>
        </div>
      )}
    </div>
  );
}
