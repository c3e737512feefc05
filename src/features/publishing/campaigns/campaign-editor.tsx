import { computed } from '@preact/signals';
import { CircleStop, Send } from 'lucide';
import { type ReactElement, useMemo, useState } from 'react';
import type { Campaign } from '#contract/schemas/campaign.ts';
import type { Playlist } from '#contract/schemas/playlist.ts';
import type { Figures } from '#contract/schemas/report.ts';
import { referencesOfPlaylist } from '#domain/references.ts';
import { displayTime } from '#domain/time-display.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import {
  columns,
  type Draft,
  type Editing,
  ItemEditor,
  ItemList,
  main,
  usePreviewing,
} from '#features/library/index.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { muted, row, strong } from '#ui/layout.css.ts';
import { aside } from './campaign-editor.css.ts';
import { DevicesCard } from './devices-card.tsx';
import { PublishDialog, StopDialog } from './dialogs.tsx';
import { Reach } from './reach.tsx';
import { datesOf, isOnScreens, Status } from './status.tsx';
import { TimingCard } from './timing-card.tsx';

function Actions({ draft, submission }: Editing<Campaign>): ReactElement | null {
  const { session } = useHost().client;
  const t = useText();
  const [open, setOpen] = useState<'publish' | 'stop'>();
  const campaign = draft.saved.value;
  const close = (): void => setOpen(undefined);
  if (!session.can('publish_campaigns')) return null;

  async function confirm(): Promise<void> {
    await draft.save();
    setOpen('publish');
  }

  return (
    <>
      {isOnScreens(campaign) && (
        <Button icon={CircleStop} onClick={() => setOpen('stop')}>
          {t('campaigns.stop.action')}
        </Button>
      )}
      <Button variant="primary" icon={Send} busy={submission.busy.value} onClick={() => submission.run(confirm)}>
        {t('content.publish')}
      </Button>
      {open === 'publish' && <PublishDialog campaign={campaign} onClose={close} />}
      {open === 'stop' && <StopDialog campaign={campaign} onClose={close} />}
    </>
  );
}

function Items({ draft }: Pick<Editing<Campaign>, 'draft'>): ReactElement {
  const previewing = usePreviewing(referencesOfPlaylist(draft.value.value));
  // The list edits only `items`. No playlist has the id 0, so it takes none for the one that is being edited.
  const asPlaylist = useMemo(() => {
    const value = computed((): Playlist => ({ ...draft.value.value, id: 0, shuffle: false }));
    return { ...draft, value } as unknown as Draft<Playlist>;
  }, [draft]);
  return (
    <>
      {previewing.error !== undefined && <ErrorCard error={previewing.error} onRetry={previewing.retry} />}
      <ItemList draft={asPlaylist} previewing={previewing} today={firstDayLeft(draft.value.value)} />
    </>
  );
}

/** Media that are valid only from the campaign's first day are no cause for a warning. */
function firstDayLeft({ start_date }: Campaign): string {
  const today = displayTime(Date.now()).slice(0, 10);
  return start_date > today ? start_date : today;
}

function Plays({ id }: { id: number }): ReactElement {
  const t = useText();
  const { data, error, retry } = useWatched<Figures>({ path: `/reports/campaigns/${id}` });
  return (
    <Card title={t('campaigns.plays.title')} text={t('campaigns.plays.text')}>
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {data.value && <p className={strong}>{t('campaigns.plays.count', { count: data.value.plays })}</p>}
    </Card>
  );
}

function Body({ draft }: Editing<Campaign>): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  const campaign = draft.saved.value;
  const { published, last_published } = campaign;
  const of = isOnScreens(campaign) ? 'published' : 'draft';
  return (
    <>
      <div className={row} role="status">
        <Status item={campaign} edited={draft.dirty.value} />
        <p className={muted}>
          {published && last_published
            ? t('campaigns.published_at', { dates: datesOf(published), time: displayTime(last_published) })
            : t('campaigns.not_on_screens')}
        </p>
      </div>
      <div className={columns}>
        <div className={main}>
          <Items draft={draft} />
          {session.can('view_devices') && <DevicesCard draft={draft} />}
        </div>
        <div className={aside}>
          <TimingCard draft={draft} />
          <Card title={t('campaigns.screens.title')} text={t(`campaigns.screens.${of}`)}>
            <Reach campaign={campaign} of={of} />
          </Card>
          {last_published && session.can('view_reports') && <Plays id={campaign.id} />}
        </div>
      </div>
    </>
  );
}

export function CampaignEditor({ id }: { id: number }): ReactElement {
  return <ItemEditor<Campaign> section="campaigns" id={id} MainAction={Actions} Body={Body} />;
}
