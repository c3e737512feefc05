import { Monitor } from 'lucide';
import { createContext, type ReactElement, type ReactNode, useContext, useEffect, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import { keysIn, placeholderOf, valuesOf } from '#domain/device-fields.ts';
import { filledZone } from '#domain/zones.ts';
import { useFields } from '#features/kit/device-fields/use-fields.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Popover } from '#ui/popover.tsx';
import { AsDevice } from '../../content/as-device.tsx';
import { link } from '../../content/content.css.ts';
import { barButton } from '../editor.css.ts';
import * as css from './preview-as.css.ts';

const DevicePicker = onDemand(() => import('./device-picker.tsx').then((module) => module.DevicePicker), []);

const Choice = createContext<{ device?: Device; choose(device: Device | undefined): void }>({ choose() {} });

/** Around the editor: keeps the device that it previews as, and follows its changes. */
export function WithPreviewDevice({ children }: { children: ReactNode }): ReactElement {
  const { client } = useHost();
  const [device, choose] = useState<Device>();
  const id = device?.id;

  useEffect(() => {
    if (!id) return;
    const query = { filter: `id eq ${id}`, limit: 1 };
    const { data, stop } = storeOf(client).watch<{ resources: Device[] }>({
      section: 'devices',
      path: '/devices',
      query,
    });
    const stopFollowing = data.subscribe((page) => page && choose(page.resources[0]));
    return () => {
      stopFollowing();
      stop();
    };
  }, [client, id]);

  return (
    <Choice.Provider value={{ device, choose }}>
      <AsDevice device={device}>{children}</AsDevice>
    </Choice.Provider>
  );
}

export function PreviewAs(): ReactNode {
  const t = useText();
  const { device, choose } = useContext(Choice);
  const [anchor, setAnchor] = useState<Element>();
  if (!useHost().client.session.can('view_devices')) return null;
  const label = device ? t('device_fields.preview.as', { name: device.name }) : t('device_fields.preview.choose');
  const close = (): void => setAnchor(undefined);
  return (
    <>
      <Button
        variant="quiet"
        icon={Monitor}
        className={barButton}
        title={label}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <span className={css.name}>{label}</span>
      </Button>
      {anchor && (
        <Popover anchor={anchor} role="dialog" aria-label={t('device_fields.preview.choose')} onClose={close}>
          <div className={css.picker}>
            <DevicePicker
              chosen={device}
              onChoose={(next) => {
                choose(next);
                close();
              }}
            />
          </div>
        </Popover>
      )}
    </>
  );
}

function Lack({ device, field, column }: { device: Device; field: string; column: string }): ReactElement {
  const t = useText();
  const filter = `${column} nocontains ""`;
  const count = useWatched<{ total: number }>({ section: 'devices', path: '/devices', query: { filter, limit: 1 } })
    .data.value?.total;
  return (
    <Alert tone="warning">
      {t('device_fields.preview.lacks', { device: device.name, field })}{' '}
      {count !== undefined && (
        <Link to={{ name: 'devices', filter }} className={link}>
          {t('device_fields.preview.lacking', { count })}
        </Link>
      )}
    </Alert>
  );
}

function keysUsedBy({ zones }: Canvas): string[] {
  const keys = new Set<string>();
  for (const zone of zones)
    filledZone(zone, (text) => {
      for (const key of keysIn(text)) keys.add(key);
      return text;
    });
  return [...keys];
}

/** Flags the layout's placeholders that name no field, and those that the chosen device has no value for. */
export function FieldWarnings({ layout }: { layout: Canvas }): ReactNode {
  const t = useText();
  const { device } = useContext(Choice);
  const fields = useFields().data.value?.resources;
  if (!fields) return null;
  const warnings = keysUsedBy(layout).map((key) => {
    const field = fields.find((one) => one.key === key);
    if (!field && key !== 'name' && key !== 'address')
      return (
        <Alert key={key} tone="info">
          {t('device_fields.preview.unknown', { placeholder: placeholderOf(key) })}
        </Alert>
      );
    if (!device || valuesOf(device)[key]) return null;
    return (
      <Lack
        key={key}
        device={device}
        field={field?.name ?? t('device_fields.built_in.address')}
        column={field ? FIELD_COLUMN + key : key}
      />
    );
  });
  return <div className={css.warnings}>{warnings}</div>;
}
