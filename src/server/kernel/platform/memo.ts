/**
 * Remembers results by key, for work whose key stands for all of its input. Callers that ask meanwhile share the work, and a
 * failure is forgotten. Past `bytes`, the oldest go.
 */
export function memo<Value>(
  bytes: number,
  sizeOf: (value: Value) => number,
): (key: string, work: () => Promise<Value>) => Promise<Value> {
  const underWay = new Map<string, Promise<Value>>();
  const kept = new Map<string, { value: Value; size: number }>();
  let total = 0;

  function keep(key: string, value: Value): Value {
    const size = key.length + sizeOf(value);
    kept.set(key, { value, size });
    total += size;
    for (const [oldest, dropped] of kept) {
      if (total <= bytes) break;
      kept.delete(oldest);
      total -= dropped.size;
    }
    return value;
  }

  return async (key, work) => {
    const known = kept.get(key);
    if (known) return known.value;
    const result =
      underWay.get(key) ??
      work()
        .then((value) => keep(key, value))
        .finally(() => underWay.delete(key));
    underWay.set(key, result);
    return result;
  };
}
