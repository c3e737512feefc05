/** Where a screen keeps what is too large for its memory of itself: content, and the record of its plays. */
export interface Store {
  get<Value>(key: string): Promise<Value | undefined>;
  /** Resolves once the value would outlive a power cut. Throws `StoreFull` if it was not written. */
  put(key: string, value: unknown): Promise<void>;
  /** The first keys that start with `prefix`, in ascending order. */
  keys(prefix: string, limit?: number): Promise<string[]>;
  /** All of them, or none. */
  remove(keys: string[]): Promise<void>;
}

export class StoreFull extends Error {}

/** Lasts as long as the program does. */
export function transientStore(): Store {
  const values = new Map<string, unknown>();
  return {
    get: async <Value>(key: string) => values.get(key) as Value | undefined,
    put: async (key, value) => void values.set(key, value),
    keys: async (prefix, limit) =>
      [...values.keys()]
        .filter((key) => key.startsWith(prefix))
        .sort()
        .slice(0, limit),
    async remove(keys) {
      for (const key of keys) values.delete(key);
    },
  };
}
