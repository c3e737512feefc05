import type { Device } from '#contract/schemas/device.ts';
import type { DeviceField } from '#contract/schemas/device-field.ts';
import { valuesOf } from '#domain/device-fields.ts';
import type { StageDevice } from '#stage/context.ts';

/** What a device's manifest would tell its stage. */
export function stageDevice(device: Device, fields: DeviceField[] = []): StageDevice {
  const { latitude, longitude } = device;
  return {
    values: { ...Object.fromEntries(fields.map(({ key }) => [key, ''])), ...valuesOf(device) },
    position: latitude === null || longitude === null ? undefined : { latitude, longitude },
  };
}
