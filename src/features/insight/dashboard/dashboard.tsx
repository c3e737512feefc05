import type { ComponentType, ReactElement } from 'react';
import { ApiError } from '#client/api-error.ts';
import { SHOW_ON_SCREENS } from '#contract/permissions.ts';
import type { Dashboard as Data } from '#contract/schemas/dashboard.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Loading } from '#ui/spinner.tsx';
import { AttentionCard } from './attention-card.tsx';
import { DevicesCard, LicensesCard } from './count-cards.tsx';
import * as css from './dashboard.css.ts';
import { ContactCard, DownloadsCard, HelpCard, SocialCard } from './link-cards.tsx';
import { NewsCard, ReleasesCard } from './news-cards.tsx';
import { TakeoverCard } from './takeover-card.tsx';

const FirstSteps = onDemand(
  () => import('../first-steps/first-steps.tsx').then((module) => module.FirstSteps),
  ['media', 'uploads'],
);

const TO_TAKE_STEPS = ['register_devices', 'view_media', 'upload_media', 'view_layouts', ...SHOW_ON_SCREENS] as const;

function StepsCard({ data }: { data: Data }): ReactElement | null {
  const offered = TO_TAKE_STEPS.every(useHost().client.session.can) && data.published === false;
  return offered ? (
    <div className={css.wideCard}>
      <FirstSteps hasScreen={Boolean(data.deviceCounts?.total_devices)} />
    </div>
  ) : null;
}

/** By line, and by the names that the widget's `cards` attribute uses. */
const LINES: Record<string, ComponentType<{ data: Data }>>[] = [
  { steps: StepsCard },
  { attention: AttentionCard },
  { devices: DevicesCard, licenses: LicensesCard, takeover: TakeoverCard },
  { contact: ContactCard, help: HelpCard, social: SocialCard },
  { downloads: DownloadsCard, releases: ReleasesCard, news: NewsCard },
];

const NAMES = LINES.flatMap(Object.keys);

/** `cards` names those to show; without it, all are. A card with nothing configured is left out. */
export function Dashboard({ cards }: { cards?: string[] }): ReactElement {
  const t = useText();
  const { data, error, slow, retry } = useWatched<Data>({
    path: '/dashboard',
    section: 'devices',
    alsoOn: ['licenseCounts', 'media', 'playlists', 'layouts', 'channels', 'campaigns', 'approvals'],
    followsStatus: () => true,
  });
  const loaded = data.value;
  const unknown = cards?.find((name) => !NAMES.includes(name));
  const message = unknown && t('dashboard.unknown_card', { name: unknown, names: NAMES.join(', ') });

  return (
    <div className={css.dashboard} part="dashboard">
      {message && <ErrorCard error={new ApiError(400, { code: 'invalid', message })} />}
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {!loaded && !error.value && <Loading label={t('common.loading')}>{slow.value && t('common.slow')}</Loading>}
      {loaded &&
        LINES.map((line) => (
          <div key={Object.keys(line)[0]} className={css.line}>
            {Object.entries(line).map(
              ([name, Card]) => (!cards || cards.includes(name)) && <Card key={name} data={loaded} />,
            )}
          </div>
        ))}
    </div>
  );
}
