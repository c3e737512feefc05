import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Media } from '#contract/schemas/media.ts';

const AT_ONCE = 2;

type UploadState =
  | { name: 'waiting' }
  /** From 0 to 1. At 1, the server is making thumbnails or pages. */
  | { name: 'sending'; share: number }
  /** It goes on by itself when the connection is back. */
  | { name: 'interrupted'; share: number }
  /** The server has it, and may still be converting it. */
  | { name: 'done'; media: Media }
  | { name: 'failed'; error: unknown };

export interface Destination {
  folder?: number;
  /** The media item whose file is replaced. */
  replacing?: number;
}

export interface Upload extends Destination {
  key: number;
  file: File;
  state: Signal<UploadState>;
  cancelling: AbortController;
}

export interface Uploads {
  list: ReadonlySignal<Upload[]>;
  unfinished: ReadonlySignal<number>;
  /** The media items whose files have been replaced by the latest uploads, also once those are off the list. */
  replaced: ReadonlySignal<number[]>;
  add(files: File[], destination: Destination): void;
  retry(upload: Upload): void;
  /** Follows a conversion. Undefined for an item that has been deleted. */
  update(id: number, media: Media | undefined): void;
  /** Takes them off the list, and cancels those that are under way. */
  remove(uploads: Upload[]): void;
}

export interface Reporting {
  onProgress(share: number): void;
  onInterrupted(): void;
}

export type Send = (upload: Upload, reporting: Reporting) => Promise<Media>;

/** A queue that sends a few files at a time. One that fails does not hold up the others. */
export function createUploads(send: Send): Uploads {
  const list = signal<Upload[]>([]);
  const inState = (...names: UploadState['name'][]): Upload[] =>
    list.value.filter(({ state }) => names.includes(state.value.name));
  const linesOf = (id: number | undefined): Upload[] =>
    list.value.filter(({ state: { value } }) => value.name === 'done' && value.media.id === id);
  const replaced = signal<number[]>([]);
  let count = 0;

  function proceed(): void {
    for (const upload of inState('waiting').slice(0, AT_ONCE - inState('sending', 'interrupted').length))
      void start(upload);
  }

  async function start(upload: Upload): Promise<void> {
    const { state } = upload;
    const reporting: Reporting = {
      onProgress(share) {
        state.value = { name: 'sending', share };
      },
      onInterrupted() {
        if (state.value.name === 'sending') state.value = { ...state.value, name: 'interrupted' };
      },
    };
    reporting.onProgress(0);
    state.value = await send(upload, reporting).then(
      (media): UploadState => ({ name: 'done', media }),
      (error): UploadState => ({ name: 'failed', error }),
    );
    if (upload.replacing && state.value.name === 'done') replaced.value = [...replaced.value, upload.replacing];
    proceed();
  }

  return {
    list,
    replaced,
    unfinished: computed(() => inState('waiting', 'sending', 'interrupted').length),
    add(files, destination) {
      const added = files.map((file) => ({
        ...destination,
        file,
        key: count++,
        state: signal<UploadState>({ name: 'waiting' }),
        cancelling: new AbortController(),
      }));
      if (list.value.length === 0) replaced.value = [];
      const outdated = linesOf(destination.replacing);
      list.value = [...list.value.filter((upload) => !outdated.includes(upload)), ...added];
      proceed();
    },
    retry({ state }) {
      state.value = { name: 'waiting' };
      proceed();
    },
    update(id, media) {
      const lines = linesOf(id);
      if (media) for (const { state } of lines) state.value = { name: 'done', media };
      else list.value = list.value.filter((upload) => !lines.includes(upload));
    },
    remove(uploads) {
      list.value = list.value.filter((upload) => !uploads.includes(upload));
      for (const { cancelling } of uploads) cancelling.abort();
      proceed();
    },
  };
}
