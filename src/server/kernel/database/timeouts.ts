import { MINUTE, SECOND } from '#contract/constants.ts';
import { Unavailable } from '../platform/availability.ts';

/** In milliseconds. */
export interface Timeouts {
  /** For one statement, with its wait for locks. 0 sets no limit. */
  statement: number;
  /** For the wait for a connection. */
  turn: number;
}

export const TIMEOUTS: Timeouts = { statement: 30 * SECOND, turn: 2 * MINUTE };

/** For migrations, backups and restores, which take as long as the data demands. */
export const UNTIMED: Timeouts = { ...TIMEOUTS, statement: 0 };

/** A statement was stopped, or never got its turn. Its transaction has changed nothing. */
export class QueryTimeout extends Unavailable {}
