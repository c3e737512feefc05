import { type ReactElement, useEffect, useState } from 'react';
import { ApiError } from '#client/api-error.ts';
import { storeOf } from '#client/data/store.ts';
import type { ContentSection } from '#contract/content.ts';
import type { Channel } from '#contract/schemas/channel.ts';
import type { Usage } from '#contract/schemas/filed.ts';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { describeFailure } from '#features/kit/host/failures.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { publishedToast } from './published-toast.ts';

export interface PublishChoiceProps {
  drafts: { id: number; name: string }[];
  /** What the user has just changed. The channels that use it start ticked. */
  changed?: { section: ContentSection; ids: number[] };
  onClose(): void;
}

/** Publishes the ticked channels one by one, so that one which is refused does not hold up the others. */
export function PublishChoice({ drafts, changed, onClose }: PublishChoiceProps): ReactElement {
  const host = useHost();
  const t = useText();
  // As they were shown: a channel that changes meanwhile does not join them.
  const [waiting, setWaiting] = useState(drafts);
  const [using, setUsing] = useState<number[]>([]);
  const [chosen, setChosen] = useState<Record<number, boolean>>({});
  const [refusals, setRefusals] = useState<Record<number, string>>({});
  const isTicked = ({ id }: { id: number }): boolean => chosen[id] ?? using.includes(id);

  useEffect(() => {
    if (!changed?.ids.length) return;
    host.client.post<Usage>(`/${changed.section}/usage`, { resources: changed.ids }).then(
      ({ resources }) => setUsing(resources.filter(({ section }) => section === 'channels').map(({ id }) => id)),
      // An item has been deleted since, and the choice is the user's.
      () => {},
    );
  }, []);

  async function publish(): Promise<void> {
    const ticked = waiting.filter(isTicked);
    if (ticked.length === 0) throw new ApiError(400, { message: t('channels.choice.none') });
    const refused: Record<number, string> = {};
    const published: Channel[] = [];
    for (const { id } of ticked) {
      try {
        published.push((await host.client.post<{ resource: Channel }>(`/channels/${id}/publish`)).resource);
      } catch (error) {
        refused[id] = describeFailure(t, error).text;
      }
    }
    const done = ticked.filter(({ id }) => !(id in refused));
    storeOf(host.client).refresh('channels');
    if (done.length > 0) showToast(host, publishedToast(t, done.length, published));
    if (done.length === ticked.length) return;
    setWaiting(waiting.filter((channel) => !done.includes(channel)));
    setRefusals(refused);
    throw new ApiError(400, { message: t('channels.choice.refused', { count: ticked.length - done.length }) });
  }

  return (
    <FormDialog title={t('content.publish')} submitLabel={t('content.publish')} onSubmit={publish} onClose={onClose}>
      <p>{t('channels.choice.text')}</p>
      <ChoiceGroup label={t('channels.choice.label')}>
        {waiting.map((channel) => (
          <Checkbox
            key={channel.id}
            checked={isTicked(channel)}
            error={refusals[channel.id]}
            onChange={() => setChosen({ ...chosen, [channel.id]: !isTicked(channel) })}
          >
            {channel.name}
          </Checkbox>
        ))}
      </ChoiceGroup>
    </FormDialog>
  );
}
