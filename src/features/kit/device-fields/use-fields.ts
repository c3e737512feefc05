import type { Watched } from '#client/data/watch.ts';
import type { DeviceField } from '#contract/schemas/device-field.ts';
import { useWatched } from '../host/use-watched.ts';
import { DEVICE_FIELDS } from './source.ts';

export function useFields(): Watched<{ resources: DeviceField[] }> {
  return useWatched(DEVICE_FIELDS);
}
