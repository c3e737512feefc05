import { expect } from 'vitest';
import * as limits from '#contract/limits.ts';
import type { Customer } from './capped-server.ts';

export interface Outcome {
  status: number;
  body: any;
}

/** How one limit is walked. `run` gets a new account, and the number from `limits.ts`. */
export interface Entry {
  run?(customer: Customer, limit: number, key: string): Promise<void>;
  /** False if a program that it needs is not installed. */
  possible?: boolean;
  /** It waits for a time cap to run out, so it runs beside the others that do. */
  waits?: boolean;
  /** In place of `run`. */
  test?: { file: string; title: string };
}

/** By the path of the limit, such as `LIMITS.pageSize.max`. A rate is one limit. */
export type Entries = Record<string, Entry>;

function leavesOf(value: unknown, path: string[]): [string, number][] {
  if (typeof value === 'number') return [[path.join('.'), value]];
  if (path[0] === 'RATES' && path.length === 2) return [[path.join('.'), (value as { max: number }).max]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

export const EVERY_LIMIT = new Map(leavesOf(limits, []));

export const text = (length: number) => 'x'.repeat(length);
export const list = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));

const messageOf = ({ body }: Outcome) => String(body.message ?? body.detail ?? body);

export function expectTaken(outcome: Outcome) {
  expect(outcome.status, messageOf(outcome).slice(0, 500)).toBeLessThan(400);
  return outcome.body;
}

/** What a refusal must say: the cause, or the limit in the unit that the message uses. */
type Naming = RegExp | ((limit: number) => string);

export const inUnits = (size: number, unit: string) => (limit: number) =>
  `${(limit / size).toLocaleString('en')} ${unit}`;

function patternOf(naming: Naming, limit: number) {
  if (naming instanceof RegExp) return naming;
  return new RegExp(`(?<![\\d,])${naming(limit).replaceAll(',', ',?')}(?!,?\\d)`);
}

const theNumber: Naming = (limit) => limit.toLocaleString('en');

export async function expectRefused(customer: Customer, call: () => Promise<Outcome>, cause: RegExp) {
  const before = customer.stored();
  const outcome = await call();
  expect([Math.floor(outcome.status / 100), messageOf(outcome)]).toEqual([4, expect.stringMatching(cause)]);
  expect(customer.stored()).toEqual(before);
  return outcome;
}

/** Sets up what a call needs, and gives the call for any size. */
type Prepare<Result> = (customer: Customer, limit: number) => Call<Result> | Promise<Call<Result>>;
type Call<Result> = (size: number) => Promise<Result>;

function boundary(step: number) {
  return (prepare: Prepare<Outcome>, naming: Naming = theNumber): Entry => ({
    async run(customer, limit) {
      const call = await prepare(customer, limit);
      // The refusal comes first, so that no work that follows from the other call is under way.
      await expectRefused(customer, () => call(limit + step), patternOf(naming, limit));
      expectTaken(await call(limit));
    },
  });
}

export const atMost = boundary(1);
export const atLeast = boundary(-1);

/** A limit on what a new item of a section holds. */
export function inNew(section: string, fields: (size: number) => object, naming?: Naming) {
  return atMost(
    ({ admin }) =>
      (size) =>
        admin.post(`/${section}`, { name: 'Item', ...fields(size) }),
    naming,
  );
}

export function inPut(path: string, body: (size: number) => object, naming?: Naming) {
  return atMost(
    ({ admin }) =>
      (size) =>
        admin.call('PUT', path, body(size)),
    naming,
  );
}

/** A limit on how often a call adds something. Given a table, all but the first and the last are copied there. */
export function counted(prepare: Prepare<Outcome>, { table = '', naming = theNumber, existing = 0 } = {}): Entry {
  return {
    async run(customer, limit) {
      const add = await prepare(customer, limit);
      expectTaken(await add(existing + 1));
      if (table) customer.copyNewest(table, limit - 1 - customer.countOf(table));
      for (let count = table ? limit : existing + 2; count <= limit; count++) expectTaken(await add(count));
      await expectRefused(customer, () => add(limit + 1), patternOf(naming, limit));
    },
  };
}

/** How many items a section holds. */
export function itemsOf(section: string, table: string, fields: object = {}) {
  return counted(
    ({ admin }) =>
      (count) =>
        admin.post(`/${section}`, { name: `Item ${count}`, ...fields }),
    { table },
  );
}

/** A limit that is met after the call, as in what another server answers. The call gives the fault that is shown, if any. */
export function faulted(prepare: Prepare<string | undefined>, naming: Naming = theNumber, step = 1): Entry {
  return {
    async run(customer, limit) {
      const faultAt = await prepare(customer, limit);
      expect(await faultAt(limit)).toBeUndefined();
      expect(await faultAt(limit + step)).toMatch(patternOf(naming, limit));
    },
  };
}

/** A limit that refuses nothing. The call gives how much was kept of so much. */
export function cutTo(prepare: Prepare<number>): Entry {
  return {
    async run(customer, limit) {
      const keptOf = await prepare(customer, limit);
      expect([await keptOf(limit), await keptOf(limit + 1)]).toEqual([limit, limit]);
    },
  };
}

/** The first call starts the count, which is then set to one below the rate. `status` is that of a call within it. */
export function rate(prepare: Prepare<Outcome>, status = 200): Entry {
  return {
    async run(customer, max, key) {
      const name = key.replace('RATES.', '');
      const [call, began] = [await prepare(customer, max), Date.now()];
      customer.sql('delete from rate_limits');
      expect((await call(1)).status).toBe(status);
      customer.sql('update rate_limits set spent = ? where key like ?', max - 1, `${name}:%`);
      expect((await call(2)).status).toBe(status);

      const refusal = await expectRefused(customer, () => call(3), patternOf(theNumber, max));
      const [{ expires_at }] = customer.sql('select expires_at from rate_limits where key like ?', `${name}:%`);
      const started = expires_at - limits.RATES[name].window;
      expect([refusal.status, started >= began, started <= Date.now()]).toEqual([429, true, true]);
    },
  };
}

/** For a value that a call cannot reach in the time that a test has. */
export const coveredBy = (file: string, title: string): Entry => ({ test: { file, title } });
