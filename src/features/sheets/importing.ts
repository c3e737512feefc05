import { type ReadonlySignal, signal } from '@preact/signals';
import type { Progress } from '#client/data/store.ts';
import type { ImportReply } from '#contract/schemas/sheet.ts';

type ImportStep =
  | { name: 'choosing'; error?: unknown }
  | { name: 'checking'; fileName: string }
  | { name: 'previewing' | 'applying'; fileName: string; content: Blob; reply: ImportReply; error?: unknown }
  | { name: 'done'; reply: ImportReply };

export type Send = (
  content: Blob,
  options: { preview: boolean; signal: AbortSignal; onProgress(progress: Progress): void },
) => Promise<ImportReply>;

export interface Importing {
  step: ReadonlySignal<ImportStep>;
  progress: ReadonlySignal<Progress>;
  choose(file: File): Promise<void>;
  apply(): Promise<void>;
  cancel(): void;
}

const NOT_STARTED: Progress = { done: 0, total: 0 };

/** A file is checked, then applied. Choosing another drops whatever was under way. */
export function createImporting(send: Send): Importing {
  const step = signal<ImportStep>({ name: 'choosing' });
  const progress = signal(NOT_STARTED);
  let current = new AbortController();

  async function go(
    during: ImportStep,
    work: (signal: AbortSignal) => Promise<ImportStep>,
    failed: (error: unknown) => ImportStep,
  ): Promise<void> {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    step.value = during;
    progress.value = NOT_STARTED;
    const next = await work(signal).catch(failed);
    if (!signal.aborted) step.value = next;
  }

  function onProgress(reported: Progress): void {
    progress.value = reported;
  }

  return {
    step,
    progress,
    cancel: () => current.abort(),
    choose: (file) =>
      go(
        { name: 'checking', fileName: file.name },
        async (signal) => {
          // A copy, so that what is applied is what was previewed, even if the file is saved again meanwhile.
          const content = new Blob([await file.arrayBuffer()]);
          const reply = await send(content, { preview: true, signal, onProgress });
          return { name: 'previewing', fileName: file.name, content, reply };
        },
        (error) => ({ name: 'choosing', error }),
      ),
    async apply() {
      const preview = step.value;
      if (preview.name !== 'previewing') return;
      await go(
        { ...preview, name: 'applying', error: undefined },
        async (signal) => ({
          name: 'done',
          reply: await send(preview.content, { preview: false, signal, onProgress }),
        }),
        (error) => ({ ...preview, error }),
      );
    },
  };
}
