import { signal } from '@preact/signals';
import type { ReactElement } from 'react';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Channel } from '#contract/schemas/channel.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useText } from '#features/kit/host/host.ts';
import { useModel } from '#features/kit/host/use-model.ts';
import { columns, type Editing, ItemEditor, ItemField, main } from '#features/library/index.ts';
import { Alert } from '#ui/alert.tsx';
import { RequestBanner } from '../approvals/request-banner.tsx';
import { Audience } from './audience/audience.tsx';
import { Calendar } from './calendar/calendar.tsx';
import * as css from './channels.css.ts';
import { useLayouts } from './layouts.tsx';
import { Moment } from './moment/moment.tsx';
import { expiredLayouts } from './moment/verdict.ts';
import { createPlanner, type Planner } from './planner.ts';
import { PublicationStatus, PublishingActions, UnfinishedMedia } from './publishing.tsx';
import { RuleDialogs } from './rules/rule-dialogs.tsx';
import { RuleList } from './rules/rule-list.tsx';

function usePlanner(draft: Editing<Channel>['draft']): Planner {
  return useModel(() => {
    const thisMinute = (): number => Math.floor(Date.now() / MINUTE) * MINUTE;
    const now = signal(thisMinute());
    const timer = setInterval(() => {
      now.value = thisMinute();
    }, SECOND);
    const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    return { ...createPlanner(draft, now, ownZone), stop: () => clearInterval(timer) };
  }, [draft]);
}

function Body({ draft }: Editing<Channel>): ReactElement {
  const t = useText();
  const channel = draft.saved.value;
  const planner = usePlanner(draft);
  const layouts = useLayouts(planner.rules.value);
  const skipped = layouts.preview?.skipped_pages;
  const expired = expiredLayouts(planner.rules.value, layouts.preview, dateOf(planner.nowReading.value));

  return (
    <>
      {layouts.error !== undefined && <ErrorCard error={layouts.error} onRetry={layouts.retry} />}
      {layouts.anyDeleted && (
        <Alert tone="warning" title={t('channels.deleted.title')}>
          {t('channels.deleted.text')}
        </Alert>
      )}
      {skipped && <Alert tone="warning">{t('channels.skipped_pages', { pages: skipped.join(', ') })}</Alert>}
      {expired.length > 0 && (
        <Alert tone="warning" title={t('channels.dry.title', { names: expired.map(({ name }) => name).join(', ') })}>
          {t('channels.dry.text')}
        </Alert>
      )}
      <RequestBanner channel={channel.id} />
      <UnfinishedMedia draft={draft} />
      <div className={css.overview}>
        <PublicationStatus draft={draft} />
        <ItemField
          section="layouts"
          label={t('channels.default_layout')}
          hint={t('channels.default_hint')}
          optional
          value={planner.rules.value.layout_id}
          onChange={(layout_id) => draft.edit({ layout_id })}
        />
      </div>
      <div className={columns}>
        <div className={main}>
          <Calendar planner={planner} layouts={layouts} />
        </div>
        <div className={css.aside}>
          <Moment channel={channel} planner={planner} layouts={layouts} />
        </div>
      </div>
      <div className={columns}>
        <div className={main}>
          <RuleList list="schedules" planner={planner} layouts={layouts} />
          <RuleList list="overrides" planner={planner} layouts={layouts} />
        </div>
        <div className={css.aside}>
          <Audience channel={channel} />
        </div>
      </div>
      <RuleDialogs planner={planner} />
    </>
  );
}

export function ChannelEditor({ id }: { id: number }): ReactElement {
  return <ItemEditor<Channel> section="channels" id={id} MainAction={PublishingActions} Body={Body} />;
}
