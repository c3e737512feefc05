import { z } from 'zod';
import { COMMAND_FEATURES, type CommandName, SOCKET_COMMANDS } from '../commands.ts';
import { LIMITS } from '../limits.ts';
import { id, instant, name, text } from './basics.ts';
import { targeting } from './section.ts';

const commandName = z.enum(Object.keys(COMMAND_FEATURES) as CommandName[]);
const commandStatus = z.enum(['sent', 'done', 'failed']);
export type CommandStatus = z.infer<typeof commandStatus>;

const commandFailure = z.enum(['unsupported', 'offline', 'not_collected', 'no_result', 'screen_error']);
export type CommandFailure = z.infer<typeof commandFailure>;

const request = name.optional().describe('Any name. `GET /devices/commands` finds the commands by it.');
export const commandData = z.object({ request });

/** One test of a troubleshooting run. */
const check = z.object({ name, ok: z.boolean(), milliseconds: z.int().optional() });
export type Check = z.infer<typeof check>;

/** What a screen has to say about a command that it has carried out, or tried to. */
const outcome = z.object({
  error: text.optional().describe("In the screen's own words. Without it the command is done."),
  checks: z.array(check).max(20).optional(),
  reply: z.string().max(1024).optional().describe('What came back on the serial port, in hex. Empty if nothing did.'),
  corrected_by: z.int().optional().describe('How many milliseconds the clock was put forward.'),
});
export type Outcome = z.infer<typeof outcome>;

export const commandResult = outcome.extend({ id });
export type CommandResult = z.infer<typeof commandResult>;

export const order = z.object({
  id,
  name: commandName,
  data: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('What `serial` sends; or `quiet` for a `screenshot` that is not worth a line in the log.'),
});
export type Order = z.infer<typeof order>;

const command = outcome.extend({
  id,
  name: commandName,
  device: z.object({ id, name: z.string() }),
  status: commandStatus,
  failure: commandFailure.nullable(),
  sent_at: instant,
});
export type Command = z.infer<typeof command>;

export const commandQuery = z.object({
  request,
  device: z.coerce.number().pipe(id).optional(),
  status: commandStatus.optional(),
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize.max).default(LIMITS.pageSize.default),
  offset: z.coerce.number().int().min(0).default(0),
});
export type CommandQuery = z.infer<typeof commandQuery>;

export const commandPage = z.object({
  resources: z.array(command),
  counts: z.record(commandStatus, z.int()).describe('Whatever `status` is asked for.'),
});
export type CommandPage = z.infer<typeof commandPage>;

export const socketCommand = targeting.extend({
  type: z.literal(Object.keys(SOCKET_COMMANDS) as (keyof typeof SOCKET_COMMANDS)[]),
  id: id.optional(),
  request,
});
export type SocketCommand = z.infer<typeof socketCommand>;

export const deviceLog = z.object({ text: z.string(), uploaded_at: instant });
export type DeviceLog = z.infer<typeof deviceLog>;
