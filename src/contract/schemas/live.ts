import { z } from 'zod';
import type { ErrorCode } from '../texts.ts';
import { id } from './basics.ts';
import { socketCommand } from './command.ts';
import { device } from './device.ts';
import { subject } from './section.ts';

export const fromConsole = z.discriminatedUnion('type', [
  z.object({ type: z.literal('authenticate'), token: z.string().max(500).optional() }),
  z.object({ type: z.literal('heartbeat') }),
  z.object({ type: z.literal('getConnectedDevices') }),
  z.object({ type: z.literal('getdeviceinfo'), id }),
  socketCommand,
]);
export type FromConsole = z.infer<typeof fromConsole>;

const statusChange = device.pick({ id: true, status: true, last_connected: true });
export type StatusChange = z.infer<typeof statusChange>;

const newScreenshot = device.pick({ id: true, screenshot: true, screenshot_at: true });
export type NewScreenshot = z.infer<typeof newScreenshot>;

const request = z.string().optional();

export const toConsole = z.discriminatedUnion('type', [
  z.object({ type: z.literal('changed'), section: subject }),
  z.object({ type: z.literal('rightsChanged') }),
  z.object({ type: z.literal('progress'), task: z.string(), done: z.int(), total: z.int() }),
  z.object({ type: z.literal('deviceStatus'), devices: z.array(statusChange) }),
  newScreenshot.extend({ type: z.literal('screenshotUpdated') }),
  z.object({ type: z.literal('commandSent'), request, count: z.int() }),
  z.object({ type: z.literal('commandRefused'), request, code: z.string() as z.ZodType<ErrorCode> }),
  z.object({ type: z.literal('connectedDevicesList'), ids: z.array(id) }),
  z.object({ type: z.literal('deviceInfo'), device }),
]);
export type ToConsole = z.infer<typeof toConsole>;
