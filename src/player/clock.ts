import { DAY, MINUTE, SECOND } from '#contract/constants.ts';

/** How fast a machine's clock may run away from the server's: 50 parts in a million is a poor crystal. */
const DRIFT = 50e-6;
/** Fewer readings than this may all have been slow, so they move the clock only as far as they must. */
const ENOUGH_READINGS = 4;
/** A clock that was this far behind had never been set. */
const UNSET = 30 * DAY;

/** What a clock needs to go on after a restart. */
export interface ClockMemory {
  /** What to add to the machine's clock, which a page cannot set. */
  clockOffset: number;
  lastKnownTime?: number;
}

/** The server's clock as read at some moment between `asked` and `answered`, which are by `performance.now()`. */
export interface ClockReading {
  time: number;
  asked: number;
  answered: number;
}

function timeAtStart({ clockOffset, lastKnownTime }: ClockMemory): number {
  const [own, corrected] = [Date.now(), Date.now() + clockOffset];
  if (lastKnownTime === undefined) return corrected;
  // The machine's clock has been set or has lost its time since, so the offset no longer fits it.
  const misfits = corrected < lastKnownTime - MINUTE || (clockOffset > UNSET && own >= lastKnownTime);
  return Math.max(lastKnownTime, misfits ? own : corrected);
}

/**
 * The server's time, as well as a screen can know it. It runs on `performance.now()`, which nobody sets. Each reading
 * bounds the time from both sides, and the clock keeps to the middle of all bounds, so a slow reply changes nothing.
 */
export class Clock {
  /** The time less `performance.now()`. */
  #base: number;
  /** The same of the machine's clock, which shows when that has jumped. */
  #machineBase = Date.now() - performance.now();
  /** How far the machine's clock has jumped ahead since the last reading. */
  #leap = 0;
  /** Whether it has jumped since `noticeJump()` was last asked. */
  #jumped = false;
  /** Whether it began at the last time known, for want of a better one, and has had no reading since. */
  #guessed: boolean;
  #bounds = { least: -Infinity, most: Infinity, at: 0, readings: 0 };

  constructor(memory: ClockMemory) {
    const start = timeAtStart(memory);
    this.#base = start - performance.now();
    this.#guessed = start === memory.lastKnownTime;
  }

  now(): number {
    return Math.round(performance.now() + this.#base);
  }

  /** A jump ahead is not counted as the machine's error until the server has said so, or a restart would undo a sleep. */
  memory(): Required<ClockMemory> {
    this.#watchMachine();
    return { clockOffset: this.now() - Date.now() + Math.round(Math.max(0, this.#leap)), lastKnownTime: this.now() };
  }

  /** Whether more readings would help. */
  isSettled(): boolean {
    return this.#bounds.readings >= 2 * ENOUGH_READINGS;
  }

  /** Gives how far the clock has moved. */
  correct({ time, asked, answered }: ClockReading): number {
    // The server's time is cut to the millisecond.
    const read = { least: time - answered, most: time + 1 - asked };
    const slack = Math.abs(answered - this.#bounds.at) * DRIFT;
    const least = Math.max(read.least, this.#bounds.least - slack);
    const most = Math.min(read.most, this.#bounds.most + slack);
    const agreed = least <= most ? { least, most, readings: this.#bounds.readings + 1 } : { ...read, readings: 1 };
    this.#bounds = { ...agreed, at: answered };
    this.#machineBase = Date.now() - performance.now();
    this.#leap = 0;
    this.#guessed = false;

    const before = this.#base;
    this.#base =
      agreed.readings < ENOUGH_READINGS
        ? Math.min(Math.max(before, agreed.least), agreed.most)
        : (agreed.least + agreed.most) / 2;
    return Math.round(this.#base - before);
  }

  /** Whether the machine's clock has been set, or the machine has slept, since this was last asked. */
  noticeJump(): boolean {
    this.#watchMachine();
    const jumped = this.#jumped;
    this.#jumped = false;
    return jumped;
  }

  #watchMachine(): void {
    const machineBase = Date.now() - performance.now();
    const jump = machineBase - this.#machineBase;
    const wasOff = Math.abs(this.#base - this.#machineBase);
    const overtook = this.#machineBase < this.#base && this.#base < machineBase;
    this.#machineBase = machineBase;
    if (Math.abs(jump) < SECOND) return;
    this.#jumped = true;
    if (this.#guessed && overtook) this.#leap = machineBase - this.#base;
    // A clock that comes much closer to this one has only been put right.
    else if (Math.abs(this.#base - machineBase) > wasOff / 10) this.#leap += jump;
  }

  /** With no server to ask, a jump ahead is believed, as the machine may have slept. Gives whether there was one. */
  followJump(): boolean {
    if (this.#leap <= 0) return false;
    this.#base += this.#leap;
    this.#leap = 0;
    this.#bounds = { least: -Infinity, most: Infinity, at: 0, readings: 0 };
    return true;
  }
}
