import { type Store, StoreFull, transientStore } from './store.ts';

const DATABASE = 'signage-player';
const TABLE = 'values';

function connect(onLost: () => void): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        onLost();
      };
      resolve(database);
    };
  });
}

/** IndexedDB, which plain HTTP has too. It holds a blob on disk. Where it is switched off, a reload loses all. */
export async function openStore(): Promise<Store> {
  let connection: Promise<IDBDatabase> | undefined;
  const forget = (): void => {
    connection = undefined;
  };

  async function transact<Result>(
    mode: IDBTransactionMode,
    work: (table: IDBObjectStore) => IDBRequest<Result> | void,
  ): Promise<Result> {
    connection ??= connect(forget);
    connection.catch(forget);
    const transaction = (await connection).transaction(TABLE, mode, { durability: 'strict' });
    const request = work(transaction.objectStore(TABLE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request?.result as Result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  async function write(key: string, value: unknown): Promise<void> {
    try {
      await transact('readwrite', (table) => table.put(value, key));
    } catch (error) {
      // WebKit stores no blob in a private session, in which kiosks often run. It does store its bytes.
      if (!(value instanceof Blob) || (error as DOMException | null)?.name !== 'UnknownError') throw error;
      await write(key, await new Response(value).arrayBuffer());
    }
  }

  const store: Store = {
    async get(key) {
      const value = await transact('readonly', (table) => table.get(key));
      return value instanceof ArrayBuffer ? new Blob([value]) : value;
    },
    async put(key, value) {
      // Browsers have one name for a quota that is used up, and several for a disk that is.
      await write(key, value).catch((error: unknown) => {
        throw new StoreFull(`The storage is full (${error})`);
      });
    },
    async keys(prefix, limit) {
      // Keys are ASCII. With U+FFFF as the end of the range, Qt's Chromium 87 finds none.
      const range = IDBKeyRange.bound(prefix, `${prefix}~`);
      return (await transact('readonly', (table) => table.getAllKeys(range, limit))) as string[];
    },
    remove: (keys) =>
      transact('readwrite', (table) => {
        for (const key of keys) table.delete(key);
      }),
  };
  return store.keys('', 1).then(() => store, transientStore);
}
