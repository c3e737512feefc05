import { DAY, MINUTE, SECOND } from './constants.ts';

/** Each command, and the entry of `supportedFeatures` by which a screen says that it can carry it out. */
export const COMMAND_FEATURES = {
  screenshot: 'screenshot',
  reboot: 'reboot',
  logs: 'logs',
  'mute-on': 'mute',
  'mute-off': 'mute',
  'screen-on': 'screen',
  'screen-off': 'screen',
  'set-time': 'set-time',
  'update-software': 'update-software',
  troubleshoot: 'troubleshooter',
  serial: 'serial',
} as const;
export type CommandName = keyof typeof COMMAND_FEATURES;

/** What the player can do on any machine. A serial port is there only once someone has granted it. */
export const STANDARD_FEATURES = [...new Set(Object.values(COMMAND_FEATURES))].filter((name) => name !== 'serial');

export function supports(device: { supportedFeatures: string[] }, command: CommandName): boolean {
  return device.supportedFeatures.includes(COMMAND_FEATURES[command]);
}

/** The messages of the live socket that send a command. */
export const SOCKET_COMMANDS = {
  getpreview: 'screenshot',
  reboot: 'reboot',
  getlogs: 'logs',
  muteon: 'mute-on',
  muteoff: 'mute-off',
  screenon: 'screen-on',
  screenoff: 'screen-off',
  setTime: 'set-time',
} as const satisfies Record<string, CommandName>;

export const COMMAND_TIMING = {
  /** A screen without a socket asks every 30 seconds. */
  collect: 45 * SECOND,
  finish: MINUTE,
  /** For the commands after which a screen starts anew. */
  restart: 5 * MINUTE,
  kept: DAY,
} as const;

export const THUMBNAIL = { size: 90, quality: 25 } as const;
