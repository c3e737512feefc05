import type { CommandName } from '#contract/commands.ts';
import { MINUTE } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Check, Outcome } from '#contract/schemas/command.ts';
import type { SerialLine, Transmission } from '#plugins/player.ts';
import type { Controls } from './controls.ts';
import type { ScreenLink } from './link.ts';
import type { Machine } from './machine.ts';

export interface CommandContext {
  machine: Machine;
  link: ScreenLink;
  controls: Controls;
  /** How far the sync that brought the command has put the clock forward. */
  correctedBy: number;
  line: SerialLine | undefined;
  /** What came with the command. */
  data: unknown;
}

async function troubleshoot({ machine, link, controls }: CommandContext): Promise<Check[]> {
  const drift = Math.abs(controls.clock.memory().clockOffset);
  const milliseconds = await link.ping().catch(() => undefined);
  return [
    { name: 'server', ok: milliseconds !== undefined, milliseconds },
    { name: 'socket', ok: link.hasSocket() },
    { name: 'storage', ok: machine.canStore() },
    // The machine's own clock, on which a start without the server depends. Timers are set to the minute.
    { name: 'clock', ok: drift < MINUTE, milliseconds: drift },
  ];
}

const COMMANDS: Record<CommandName, (context: CommandContext) => Promise<Outcome | void> | Outcome | void> = {
  screenshot: async ({ machine, link }) => link.upload('screenshot', await machine.capture()),
  logs: ({ link, controls }) => link.upload('log', new Blob([controls.log()])),
  'mute-on': ({ controls }) => controls.mute(true),
  'mute-off': ({ controls }) => controls.mute(false),
  'screen-on': ({ controls }) => controls.switchScreen(true),
  'screen-off': ({ controls }) => controls.switchScreen(false),
  'set-time': ({ correctedBy }) => ({ corrected_by: correctedBy }),
  troubleshoot: async (context) => ({ checks: await troubleshoot(context) }),
  async serial({ line, data }) {
    if (!line) throw new Error('This screen has no serial port');
    return { reply: await line.send(data as Transmission) };
  },
  // The restart that these two need follows once every command of the delivery has had its turn.
  reboot() {},
  'update-software': ({ machine }) => machine.fetchSoftware(),
};

/** Never throws: a failure is an outcome too. */
export async function runCommand(name: CommandName, context: CommandContext): Promise<Outcome> {
  // An open gallery asks for pictures all day, which would push all else out of the log.
  if (!(context.data as { quiet?: boolean } | undefined)?.quiet) context.controls.note(`Command: ${name}`);
  try {
    return (await COMMANDS[name](context)) ?? {};
  } catch (thrown) {
    // Kept to what the server is sure to accept, or it would refuse every sync that carries this result.
    const error = String(thrown)
      .replace(/[\0\ud800-\udfff]/g, '')
      .slice(0, LIMITS.textLength);
    context.controls.note(`Failed: ${error}`);
    return { error };
  }
}
