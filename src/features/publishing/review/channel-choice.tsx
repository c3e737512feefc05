import { type ReactElement, useState } from 'react';
import type { Review, ReviewSummary } from '#contract/schemas/review.ts';
import { nameList } from '#domain/name-list.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Checkbox } from '#ui/checkbox.tsx';
import { Loading } from '#ui/spinner.tsx';
import * as css from './review.css.ts';
import { ReviewView } from './review-view.tsx';
import { useAnswer } from './use-answer.ts';

function FullReview({ channel }: { channel: ReviewSummary }): ReactElement {
  const { client } = useHost();
  const t = useText();
  const { reply, error, reload } = useAnswer(() => client.call<Review>(`/channels/${channel.id}/changes`));
  if (error) return <ErrorCard error={error} onRetry={reload} />;
  return reply ? <ReviewView channel={channel} review={reply} /> : <Loading label={t('common.loading')} />;
}

interface Props {
  channel: ReviewSummary;
  ticked: boolean;
  startsOpen: boolean;
  onTick(ticked: boolean): void;
}

/** One of several channels: its changes in a line, which unfolds into its whole review, also when it is ticked. */
export function ChannelChoice({ channel, ticked, startsOpen, onTick }: Props): ReactElement {
  const t = useText();
  const [open, setOpen] = useState(startsOpen);
  const { name, refusal, counts, resources } = channel;
  const named = resources.map((change) => (change.by ? `${change.name} (${change.by})` : change.name));
  const changes = nameList(named, counts.changes);
  const facts = [
    t('review.screen_count', { count: counts.screens }),
    counts.changes > 0 ? t('review.change_count', { count: counts.changes, changes }) : t('review.no_changes'),
  ];
  return (
    <li className={css.entry}>
      <div className={css.heading}>
        <Checkbox
          checked={ticked}
          disabled={refusal !== null}
          error={refusal ? t(`review.refusals.${refusal}`) : undefined}
          onChange={() => {
            onTick(!ticked);
            setOpen(!ticked);
          }}
        >
          <span className={css.name}>{name}</span>
        </Checkbox>
        {counts.warnings > 0 && <Badge type="pending">{t('review.warning_count', { count: counts.warnings })}</Badge>}
        {!refusal && (
          <Button variant="link" className={css.trailing} aria-expanded={open} onClick={() => setOpen(!open)}>
            {t(open ? 'review.hide' : 'review.show')}
          </Button>
        )}
      </div>
      {!refusal && (open ? <FullReview channel={channel} /> : <p className={css.small}>{facts.join(' · ')}</p>)}
    </li>
  );
}
