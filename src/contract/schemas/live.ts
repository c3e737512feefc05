import { z } from 'zod';
import type { ErrorCode } from '../texts.ts';
import { id } from './basics.ts';
import { socketCommand } from './command.ts';
import type { Device } from './device.ts';
import type { Subject } from './section.ts';

export const fromConsole = z.discriminatedUnion('type', [
  z.object({ type: z.literal('authenticate'), token: z.string().max(500).optional() }),
  z.object({ type: z.literal('heartbeat') }),
  z.object({ type: z.literal('getConnectedDevices') }),
  z.object({ type: z.literal('getdeviceinfo'), id }),
  socketCommand,
]);
export type FromConsole = z.infer<typeof fromConsole>;

export type StatusChange = Pick<Device, 'id' | 'status' | 'last_connected'>;

export type NewScreenshot = Pick<Device, 'id' | 'screenshot' | 'screenshot_at'>;

export type ToConsole =
  | { type: 'changed'; section: Subject }
  | { type: 'rightsChanged' }
  | { type: 'progress'; task: string; done: number; total: number }
  | { type: 'deviceStatus'; devices: StatusChange[] }
  | ({ type: 'screenshotUpdated' } & NewScreenshot)
  | { type: 'commandSent'; request?: string; count: number }
  | { type: 'commandRefused'; request?: string; code: ErrorCode }
  | { type: 'connectedDevicesList'; ids: number[] }
  | { type: 'deviceInfo'; device: Device };
