import { computed, effect } from '@preact/signals';
import type { Client } from '#client/client.ts';
import { storeOf } from '#client/data/store.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { DeviceField } from '#contract/schemas/device-field.ts';
import { DEVICE_FIELDS } from '#features/kit/device-fields/source.ts';
import { stageDevice } from '#features/kit/device-fields/stage-device.ts';
import type { StageDevice } from '#stage/context.ts';

/** Tells of the device that thumbnails are drawn for, until the result is called: the oldest. A field that it lacks shows its name. */
export function watchSampleDevice(client: Client, onFound: (device: StageDevice | undefined) => void): () => void {
  const store = storeOf(client);
  const query = { filter: 'id gt 0', sort: 'id', direction: 'asc', limit: 1 };
  const devices = store.watch<{ resources: Device[] }>({ section: 'devices', path: '/devices', query });
  const fields = store.watch<{ resources: DeviceField[] }>(DEVICE_FIELDS);
  const oldest = computed(() => devices.data.value?.resources[0]);
  const stopTelling = effect(() => {
    const [device, defined = []] = [oldest.value, fields.data.value?.resources];
    const names = Object.fromEntries(defined.map(({ key, name }) => [key, name]));
    onFound(device && stageDevice({ ...device, fields: { ...names, ...device.fields } }));
  });
  return () => {
    for (const stop of [stopTelling, devices.stop, fields.stop]) stop();
  };
}
