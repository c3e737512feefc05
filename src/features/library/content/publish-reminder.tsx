import { Send } from 'lucide';
import { type ReactElement, useState } from 'react';
import { CONTENT_SECTIONS, type ContentSection } from '#contract/content.ts';
import type { Usage } from '#contract/schemas/filed.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { reminder } from './content.css.ts';
import type { PublishChoiceProps } from './publish-choice.tsx';

const MOST_NAMED = 10;

const PublishChoice = onDemand(
  () => import('./publish-choice.tsx').then((module) => module.PublishChoice),
  ['channels'],
);

/** Screens get a saved change only when their channel is published. This says so, and offers to. */
function Reminder({ drafts, changed }: Omit<PublishChoiceProps, 'onClose'>): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  const [choosing, setChoosing] = useState(false);
  const names = [...drafts.slice(0, MOST_NAMED).map(({ name }) => name), ...(drafts.length > MOST_NAMED ? ['…'] : [])];
  const action = session.can('publish_channels') && (
    <Button icon={Send} onClick={() => setChoosing(true)}>
      {t('content.publish')}
    </Button>
  );
  return (
    <>
      {drafts.length > 0 && (
        <Alert tone="info" title={t('content.unpublished')} action={action}>
          {t('content.unpublished_in', { count: drafts.length, names: names.join(', ') })}
        </Alert>
      )}
      {choosing && <PublishChoice drafts={drafts} changed={changed} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** For the channels that one item reaches. */
export function PublishReminder({ section, id }: { section: ContentSection; id: number }): ReactElement | null {
  const { data } = useWatched<Usage>({
    path: `/${section}/usage`,
    body: { resources: [id] },
    alsoOn: CONTENT_SECTIONS,
  });
  const drafts = data.value?.resources.filter(({ draft }) => draft) ?? [];
  if (drafts.length === 0) return null;
  return (
    <div className={reminder}>
      <Reminder drafts={drafts} changed={{ section, ids: [id] }} />
    </div>
  );
}

function LiveDrafts({ changed }: Pick<PublishChoiceProps, 'changed'>): ReactElement {
  const query = {
    filter: 'state eq draft and last_published gt 1970-01-01',
    sort: 'name',
    counted: 'schedules,overrides',
  };
  const { data } = useWatched<{ resources: PublishChoiceProps['drafts'] }>({
    section: 'channels',
    path: '/channels',
    query,
  });
  return <Reminder drafts={data.value?.resources ?? []} changed={changed} />;
}

/** For every channel that is on screens and has changed since. */
export function WaitingChannels(props: Pick<PublishChoiceProps, 'changed'>): ReactElement | null {
  return useHost().client.session.can('view_channels') ? <LiveDrafts {...props} /> : null;
}
