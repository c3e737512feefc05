import type { ReactElement } from 'react';
import type { Review } from '#contract/schemas/review.ts';
import { nameList } from '#domain/name-list.ts';
import { useText } from '#features/kit/host/host.ts';
import { Alert } from '#ui/alert.tsx';
import { muted, stack, strong } from '#ui/layout.css.ts';
import { ChangeList, ComparisonView } from './comparison-view.tsx';
import * as css from './review.css.ts';

const MOST_WARNINGS = 12;

/** Which screens get a channel, what would leave them empty, and what changes. */
export function ReviewView({
  channel,
  review,
}: {
  channel: { id: number; name: string };
  review: Review;
}): ReactElement {
  const t = useText();
  const { screens, warnings, resources, before, after } = review;
  const { count } = screens;
  const names = screens.resources.map(({ name }) => name);
  return (
    <div className={stack}>
      <p>
        <span className={strong}>{count > 0 ? t('review.screens', { count }) : t('review.no_screens')}</span>{' '}
        {names.length > 0 && <span className={muted}>{nameList(names, count)}</span>}
      </p>
      {warnings.length > 0 && (
        <Alert tone="warning" title={t('review.warning_count', { count: warnings.length })}>
          {warnings.slice(0, MOST_WARNINGS).map(({ kind, name, devices }, place) => (
            <span key={place} className={css.warning}>
              {t(`review.warnings.${kind}`, { name, ...(devices && { count: devices }) })}
            </span>
          ))}
          {warnings.length > MOST_WARNINGS && '…'}
        </Alert>
      )}
      {after ? (
        <ComparisonView channel={channel} before={before ?? undefined} after={after} changes={resources} />
      ) : (
        <ChangeList changes={resources} />
      )}
    </div>
  );
}
