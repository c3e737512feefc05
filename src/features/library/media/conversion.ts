import { storeOf } from '#client/data/store.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { Translate } from '#contract/texts.ts';
import { describeFailure } from '#features/kit/host/failures.ts';
import { type Host, showToast, useHost, useText } from '#features/kit/host/host.ts';

/** Runs a button's call, and shows its failure as a toast. */
export function useAction(): (action: () => Promise<unknown>) => () => void {
  const host = useHost();
  const t = useText();
  return (action) => () =>
    void action().catch((error) => {
      const { title, text } = describeFailure(t, error);
      showToast(host, { tone: 'error', title: title ?? text });
    });
}

/** Cancels an item's conversion, or dismisses the failure of its replacement. */
export async function clear({ client }: Host, { id }: Media, what: 'conversion' | 'failure'): Promise<void> {
  await client.call(`/media/${id}/${what}`, { method: 'DELETE' });
  storeOf(client).refresh('media');
}

export function convertingText(t: Translate, { progress }: Media): string {
  return progress ? t('media.conversion.percent', { percent: progress }) : t('content.statuses.converting');
}
