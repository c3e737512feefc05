import type { StoredFile } from '#contract/schemas/publication.ts';
import type { Files, Source } from './files.ts';
import { StoreFull } from './store.ts';

/** One store of files for all of a screen's publications. A file stays while any of them holds it. It has no DOM. */
export class SharedFiles {
  /** Hashes, by their holder. */
  readonly #held = new Map<string, string[]>();
  /** The same, of those that stay only while there is room. */
  readonly #spare = new Map<string, string[]>();
  readonly #lanes = new Map<string, Promise<unknown>>();

  constructor(private readonly files: Files) {}

  open(file: StoredFile): Promise<Blob | undefined> {
    return this.files.open(file);
  }

  hold(holder: string, hashes: string[]): void {
    this.#held.set(holder, hashes);
  }

  keepSpare(holder: string, hashes: string[]): void {
    this.#spare.set(holder, hashes);
  }

  /** Nothing is deleted until a holder has read from the storage what it holds. */
  postponeSweeps(until: Promise<unknown>): void {
    void this.#inLane('sweep', () => until).catch(() => {});
  }

  /** Deletes what nobody holds. Once that is done, no earlier sweep can take a file that is held now. */
  sweep(): Promise<void> {
    const kept = (): Set<string> => new Set([...this.#held.values(), ...this.#spare.values()].flat());
    return this.#inLane('sweep', () => this.files.keepOnly(kept()));
  }

  /** Fetches a file unless it is there. Those of one `lane` come one at a time, and lanes do not wait for each other. */
  obtain(file: StoredFile, source: Source, lane: string): Promise<void> {
    const fetch = async (): Promise<void> => {
      if (!(await this.files.open(file))) await this.withRoom(() => this.files.fetch(file, source));
    };
    return this.#inLane(lane, () => this.#inLane(file.hash, fetch));
  }

  /** A write that finds the storage full is made once more, with the spare files gone. */
  async withRoom(write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      if (!(error instanceof StoreFull) || [...this.#spare.values()].flat().length === 0) throw error;
      this.#spare.clear();
      await this.sweep();
      await write();
    }
  }

  #inLane<Result>(lane: string, work: () => Promise<Result>): Promise<Result> {
    const done = (this.#lanes.get(lane) ?? Promise.resolve()).then(work);
    const leave = (): void => void (this.#lanes.get(lane) === last && this.#lanes.delete(lane));
    const last: Promise<unknown> = done.then(leave, leave);
    this.#lanes.set(lane, last);
    return done;
  }
}
