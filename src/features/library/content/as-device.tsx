import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Device } from '#contract/schemas/device.ts';
import { stageDevice } from '#features/kit/device-fields/stage-device.ts';
import { useFields } from '#features/kit/device-fields/use-fields.ts';
import { PreviewDevice } from './preview-device.ts';

/** Has the stages within it draw as a device would. */
export function AsDevice({ device, children }: { device: Device | undefined; children: ReactNode }): ReactElement {
  const fields = useFields().data.value?.resources;
  const drawn = useMemo(() => device && stageDevice(device, fields), [device, fields]);
  return <PreviewDevice.Provider value={drawn}>{children}</PreviewDevice.Provider>;
}
