import { constants, setPriority } from 'node:os';

/** The server lowers its workers' priority, and tests that keep every core busy would starve them. Now nothing can be lower. */
export default function () {
  setPriority(constants.priority.PRIORITY_LOW);
}
