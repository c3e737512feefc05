import { z } from 'zod';
import { SERIAL_LIMITS } from '#contract/limits.ts';
import { id, name } from '#contract/schemas/basics.ts';
import type { Filed } from '#contract/schemas/filed.ts';

const serialCommand = z.object({
  name,
  format: z.enum(['text', 'hex']).default('text'),
  data: z.string().max(SERIAL_LIMITS.dataLength),
  ending: z.enum(['none', 'cr', 'lf', 'crlf']).default('none').describe('Follows a text. Hex is sent as it is.'),
  when: z.enum(['demand', 'on', 'off']).default('demand').describe('Sends it also when the screen goes on or off.'),
});
export type SerialCommand = z.infer<typeof serialCommand>;

const portSettings = z.object({
  baud_rate: z.int().min(SERIAL_LIMITS.baudRate.min).max(SERIAL_LIMITS.baudRate.max),
  data_bits: z.literal([7, 8]),
  stop_bits: z.literal([1, 2]),
  parity: z.enum(['none', 'even', 'odd']),
  flow_control: z.enum(['none', 'hardware']),
  reply_wait: z.int().min(0).max(SERIAL_LIMITS.replyWait).describe('Milliseconds to wait for a reply to begin.'),
});
export type PortSettings = z.infer<typeof portSettings>;

export const fields = portSettings.extend({ commands: z.array(serialCommand).max(SERIAL_LIMITS.commands) });

export const holders = z.object({
  devices: z
    .array(z.object({ id, name: z.string(), has_port: z.boolean() }))
    .describe('Those that have the set, as far as the user may see them.'),
});

export type CommandSet = Filed & z.infer<typeof fields> & z.infer<typeof holders>;

/** The `data` of a `serial` command. */
export interface Transmission {
  port: PortSettings;
  hex: string;
}

/** What screens get of a set: what they send by themselves, in hex. */
export interface Switches extends Record<'on' | 'off', string[]> {
  port: PortSettings;
}
