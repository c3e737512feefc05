import { batches } from './batches.ts';

/** Each result sets its caller going. Hundreds of replies in one turn of the event loop would hold it too long. */
const RESULTS_A_TURN = 25;

/**
 * Turns work on many into a call for one. Calls that come within a moment of each other, or while the last batch runs,
 * are done together. `work` gives a result for each, in their order.
 */
export function batcher<Item, Result>(
  work: (items: Item[]) => Promise<Result[]>,
  most = 500,
): (item: Item) => Promise<Result> {
  const waiting: { item: Item; resolve(result: Result): void; reject(error: unknown): void }[] = [];
  let running = false;

  async function run(): Promise<void> {
    const batch = waiting.splice(0, most);
    try {
      const results = await work(batch.map(({ item }) => item));
      for await (const some of batches([...batch.entries()], RESULTS_A_TURN))
        for (const [index, { resolve }] of some) resolve(results[index] as Result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    running = waiting.length > 0;
    if (running) setImmediate(run);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!running) setTimeout(run, 2);
      running = true;
    });
}

/** The same with batches of their own for each account, so that one that waits for its account's rows holds up no other. */
export function batcherByAccount<Item, Result>(
  work: (account: number, items: Item[]) => Promise<Result[]>,
): (account: number, item: Item) => Promise<Result> {
  const active = new Map<number, { add(item: Item): Promise<Result>; calls: number }>();
  return (account, item) => {
    const own = active.get(account) ?? { add: batcher((items: Item[]) => work(account, items)), calls: 0 };
    active.set(account, own);
    own.calls++;
    return own.add(item).finally(() => {
      if (--own.calls === 0) active.delete(account);
    });
  };
}
