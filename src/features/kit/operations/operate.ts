import type { Client } from '#client/client.ts';
import { type Progress, storeOf } from '#client/data/store.ts';
import type { Resource, Targeting } from '#contract/schemas/section.ts';
import type { Translate } from '#contract/texts.ts';
import { describeFailure } from '../host/failures.ts';
import { type Host, showToast } from '../host/host.ts';
import type { Section } from '../table/section.ts';

export interface OperationRequest extends Targeting {
  operation: string;
  data?: object;
}

export interface ProgressOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** With the items as they are afterwards. */
  onDone?(items: Resource[]): void;
}

/** Runs one of a section's operations, and shows its result in every open table. Gives how many items it was for. */
export async function operate(
  client: Client,
  { name, path }: Pick<Section, 'name' | 'path'>,
  body: OperationRequest,
  { signal, onProgress, onDone }: ProgressOptions = {},
): Promise<number> {
  const store = storeOf(client);
  const reply = await store.task<{ count: number; resources: Resource[] }>(
    `${path}/operations`,
    { body, signal },
    onProgress,
  );
  store.patch(name, reply.resources);
  store.refresh(name);
  onDone?.(reply.resources);
  return reply.count;
}

/** For a change that has no form in which to show its failure. */
export function reportUnsaved(host: Host, t: Translate, error: unknown): void {
  const { title, text } = describeFailure(t, error);
  showToast(host, { tone: 'error', title: t('common.errors.error_saving'), text: title ?? text });
}
