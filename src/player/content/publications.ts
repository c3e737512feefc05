import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Playable, Publication, StoredFile } from '#contract/schemas/publication.ts';
import type { Report } from '#contract/schemas/screen.ts';
import type { Source } from './files.ts';
import type { SharedFiles } from './shared-files.ts';
import { type Store, StoreFull } from './store.ts';

const RETRY = { first: SECOND, longest: 5 * MINUTE };

/** A screen with so many pixels, or more, gets a video's larger rendition. */
const LARGE_SCREEN = 2560 * 1440;

type MediaFile = Playable['files'][number];

interface StoredPublication {
  digest: string;
  publication: Publication;
}

interface Slot {
  /** In the storage. */
  key: string;
  /** For its downloads. */
  lane: string;
  /** Whether the files of the publication before stay while there is room, so that going back to it takes no time. */
  keepsPrevious: boolean;
}

const CHANNEL: Slot = { key: 'publication', lane: 'channel', keepsPrevious: true };

/** A publication that a screen plays. */
export interface LoadedPublication extends StoredPublication {
  /** By hash. The publication's `files[]` name the renditions that are held. */
  files: Map<string, Blob>;
  /** False once the storage has lost a file. */
  whole: boolean;
}

export interface Dependencies {
  store: Store;
  files: SharedFiles;
  download(path: string, from: number, signal: AbortSignal): ReturnType<Source>;
  /** Gets whatever else a publication needs, beside its files. Throws if it cannot. */
  prepare?(publication: Publication): Promise<unknown>;
  note(event: string): void;
  describe(): Pick<Report, 'width' | 'height'>;
}

function filesOf(publication: Publication | undefined): MediaFile[] {
  const all = [...(publication?.media.flatMap(({ files }) => files) ?? []), ...(publication?.fonts ?? [])];
  return [...new Map(all.map((file) => [file.hash, file])).values()];
}

/** Holds one publication whole, and changes to another only when that is whole too. It has no DOM. */
export class Publications {
  readonly #loaded = signal<LoadedPublication | undefined>(undefined);
  readonly loaded: ReadonlySignal<LoadedPublication | undefined> = this.#loaded;
  readonly #opened = signal(false);
  /** Whether `loaded` has been read from the storage. */
  readonly opened: ReadonlySignal<boolean> = this.#opened;
  readonly #fault = signal<Report['content_fault']>(undefined);
  readonly fault: ReadonlySignal<Report['content_fault']> = this.#fault;

  #wanted: string | null | undefined;
  #attempt = new AbortController();
  #failures = 0;
  /** The hashes of the files of the publication before. */
  #previous: string[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** One thing at a time, so that no clearing meets a download. */
  #queue: Promise<void>;

  constructor(
    private readonly dependencies: Dependencies,
    private readonly slot: Slot = CHANNEL,
  ) {
    this.#queue = this.#open();
  }

  /** Works towards the publication with this digest. Null clears all. */
  want(digest: string | null): void {
    if (digest === this.#wanted) return;
    [this.#wanted, this.#failures] = [digest, 0];
    this.#fault.value = undefined;
    this.#begin();
  }

  /** Cuts the pause after a failure short. */
  retry(): void {
    if (this.#timer !== undefined) this.#begin();
  }

  /** Fetches again whatever the storage has lost. */
  check(): void {
    this.#queue = this.#queue.then(async () => {
      const held = this.#loaded.peek();
      const found = held?.whole && (await this.#withFiles(held));
      if (!found || found.whole || this.#attempt.signal.aborted) return;
      this.#loaded.value = found;
      this.#begin();
    });
  }

  stop(): void {
    this.#attempt.abort();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #open(): Promise<void> {
    const { store, files } = this.dependencies;
    const reading = store.get<StoredPublication & { previous?: string[] }>(this.slot.key).then(
      (kept) => {
        files.hold(this.slot.key, this.#hashesOf(kept?.publication));
        this.#keepPrevious(kept?.previous ?? []);
        return kept;
      },
      () => undefined,
    );
    files.postponeSweeps(reading);
    const kept = await reading;
    const loaded = kept && (await this.#withFiles(kept));
    batch(() => {
      this.#loaded.value = loaded;
      this.#opened.value = true;
    });
  }

  /** The one that suits this screen comes first. */
  #renditionsOf(file: MediaFile): [StoredFile, ...StoredFile[]] {
    if (!file.larger) return [file];
    const { width, height } = this.dependencies.describe();
    return width * height >= LARGE_SCREEN ? [file.larger, file] : [file, file.larger];
  }

  async #withFiles({ digest, publication }: StoredPublication): Promise<LoadedPublication> {
    const needed = filesOf(publication);
    const files = new Map<string, Blob>();
    const held = new Map<string, StoredFile>();
    await Promise.all(
      needed.map(async (file) => {
        // The screen's size may have changed since the download.
        for (const rendition of this.#renditionsOf(file)) {
          const blob = await this.dependencies.files.open(rendition).catch(() => undefined);
          if (!blob) continue;
          files.set(rendition.hash, blob);
          held.set(file.hash, rendition);
          return;
        }
      }),
    );
    const media = publication.media.map((item) => ({
      ...item,
      files: item.files.map((file) => (file.larger && held.get(file.hash)) ?? file),
    }));
    return { digest, publication: { ...publication, media }, files, whole: held.size === needed.length };
  }

  #begin(): void {
    this.stop();
    this.#attempt = new AbortController();
    const [{ signal }, digest] = [this.#attempt, this.#wanted];
    if (digest === undefined) return;
    this.#queue = this.#queue
      .then(() => (digest === null ? this.#clear() : this.#obtain(digest, signal)))
      .catch((error: unknown) => void (signal.aborted || this.#fail(error)));
  }

  #fail(error: unknown): void {
    this.dependencies.note(`Content not received: ${error}`);
    // One failure is no news: a newer publication may just have replaced this one.
    if (error instanceof StoreFull) this.#fault.value = 'storage_full';
    else if (this.#failures > 0) this.#fault.value = 'download_failed';
    const pause = Math.min(RETRY.first * 2 ** this.#failures++, RETRY.longest);
    this.#timer = setTimeout(() => this.#begin(), pause * (0.5 + Math.random() / 2));
  }

  async #clear(): Promise<void> {
    this.#loaded.value = undefined;
    await this.dependencies.store.remove([this.slot.key]);
    this.#keepPrevious([]);
    await this.#keepFilesOf();
  }

  #hashesOf(...publications: (Publication | undefined)[]): string[] {
    return publications.flatMap(filesOf).flatMap((file) => this.#renditionsOf(file).map(({ hash }) => hash));
  }

  #keepFilesOf(...publications: (Publication | undefined)[]): Promise<void> {
    this.dependencies.files.hold(this.slot.key, this.#hashesOf(...publications));
    return this.dependencies.files.sweep();
  }

  #keepPrevious(hashes: string[]): void {
    this.#previous = hashes;
    this.dependencies.files.keepSpare(this.slot.key, hashes);
  }

  async #obtain(digest: string, signal: AbortSignal): Promise<void> {
    const { store, files, download, note } = this.dependencies;
    const held = this.#loaded.peek();
    if (signal.aborted) return;
    if (held?.digest !== digest || !held.whole) {
      const publication = await this.#fetchPublication(digest, signal);
      await this.#keepFilesOf(held?.publication, publication);
      for (const [file] of filesOf(publication).map((one) => this.#renditionsOf(one))) {
        if (await files.open(file)) continue;
        await files.obtain(file, (from) => download(`/files/${file.hash}`, from, signal), this.slot.lane);
      }

      await this.dependencies.prepare?.(publication);
      const loaded = await this.#withFiles({ digest, publication });
      if (signal.aborted) return;
      if (!loaded.whole) throw new StoreFull('The storage has lost a file');
      const replaces = this.slot.keepsPrevious && held?.digest !== digest;
      const previous = replaces ? this.#hashesOf(held?.publication) : this.#previous;
      // This one write is the switch: a restart finds either the old publication or the new.
      await files.withRoom(() => store.put(this.slot.key, { digest, publication, previous }));
      this.#keepPrevious(previous);
      note(`Received publication ${digest.slice(0, 8)}`);
      this.#failures = 0;
      batch(() => {
        this.#loaded.value = loaded;
        this.#fault.value = undefined;
      });
    }
    await this.#keepFilesOf(this.#loaded.peek()?.publication);
  }

  async #fetchPublication(digest: string, signal: AbortSignal): Promise<Publication> {
    const [hash, decoder] = [sha256.create(), new TextDecoder()];
    let text = '';
    for await (const chunk of this.dependencies.download(`/publications/${digest}`, 0, signal)) {
      hash.update(chunk);
      text += decoder.decode(chunk, { stream: true });
    }
    if (bytesToHex(hash.digest()) !== digest) throw new Error('The publication does not match its digest');
    return JSON.parse(text) as Publication;
  }
}
