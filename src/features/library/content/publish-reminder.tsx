import { Send } from 'lucide';
import { type ReactElement, useMemo, useState } from 'react';
import { CONTENT_SECTIONS, type ContentSection } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Usage } from '#contract/schemas/filed.ts';
import type { Namespace } from '#contract/texts.ts';
import { nameList } from '#domain/name-list.ts';
import { type ReviewProps, useHost, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';

const MOST_NAMED = 10;

export const REVIEW_TEXTS: Namespace[] = [
  'review',
  'channels',
  'layouts',
  'playlists',
  'shell',
  'looks',
  'menu',
  'weather',
  'countdown',
];

interface Props extends NonNullable<ReviewProps['offered']> {
  drafts: { id: number; name: string }[];
  /** Publishing now would leave out what the user sees. */
  unsaved?: boolean;
}

/** Screens get a saved change only when their channel is published. This says so, and offers to. */
function Reminder({ drafts, changed, unsaved }: Props): ReactElement {
  const { client, loadReview } = useHost();
  const t = useText();
  // As they were shown: a channel that changes meanwhile does not join them.
  const [reviewing, setReviewing] = useState<Props['drafts']>();
  const Review = useMemo(() => loadReview && onDemand(loadReview, REVIEW_TEXTS), []);
  const names = drafts.slice(0, MOST_NAMED).map(({ name }) => name);
  const publishes = client.session.can('publish_channels');
  const action = Review && (publishes || client.session.can('edit_channels')) && (
    <Button icon={Send} disabled={unsaved} onClick={() => setReviewing(drafts.slice(0, LIMITS.pageSize.max))}>
      {t(publishes ? 'content.publish' : 'content.ask_approval')}
    </Button>
  );
  return (
    <>
      {drafts.length > 0 && (
        <Alert tone="info" title={t('content.unpublished')} action={action}>
          {t('content.unpublished_in', { count: drafts.length, names: nameList(names, drafts.length) })}
        </Alert>
      )}
      {Review && reviewing && (
        <Review
          channels={{ resources: reviewing.map(({ id }) => id) }}
          only={reviewing.length === 1 ? reviewing[0] : undefined}
          offered={{ changed }}
          onClose={() => setReviewing(undefined)}
        />
      )}
    </>
  );
}

interface ItemProps extends Pick<Props, 'unsaved'> {
  section: ContentSection;
  id: number;
}

/** For the channels that one item reaches. It stays during the next edits, so that the page does not jump under a drag. */
export function PublishReminder({ section, id, unsaved }: ItemProps): ReactElement | null {
  const { data } = useWatched<Usage>({
    path: `/${section}/usage`,
    body: { resources: [id] },
    alsoOn: CONTENT_SECTIONS,
  });
  const drafts = data.value?.resources.filter(({ draft }) => draft) ?? [];
  if (drafts.length === 0) return null;
  return <Reminder drafts={drafts} changed={{ section, ids: [id] }} unsaved={unsaved} />;
}

function LiveDrafts({ changed }: Pick<Props, 'changed'>): ReactElement {
  const query = {
    filter: 'state eq draft and last_published gt 1970-01-01',
    sort: 'name',
    counted: 'schedules,overrides',
  };
  const { data } = useWatched<{ resources: Props['drafts'] }>({
    section: 'channels',
    path: '/channels',
    query,
  });
  return <Reminder drafts={data.value?.resources ?? []} changed={changed} />;
}

/** For every channel that is on screens and has changed since. */
export function WaitingChannels(props: Pick<Props, 'changed'>): ReactElement | null {
  return useHost().client.session.can('view_channels') ? <LiveDrafts {...props} /> : null;
}
