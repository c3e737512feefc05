export const SERIAL_LIMITS = {
  commands: 50,
  /** Of a command, and of the part of a reply that is kept. */
  bytes: 256,
  /** What a command is typed as. */
  dataLength: 1300,
  baudRate: { min: 50, max: 4_000_000 },
  /** In milliseconds. */
  replyWait: 5000,
} as const;
