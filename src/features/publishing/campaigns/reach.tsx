import type { ReactElement } from 'react';
import type { Campaign, CampaignScreens, CampaignScreensQuery } from '#contract/schemas/campaign.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Alert } from '#ui/alert.tsx';
import { muted, strong, tightStack } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';

const MOST_NAMED = 12;

/** The screens that a saved or a published campaign reaches, and those of them that cannot play it. */
export function Reach({ campaign, of }: { campaign: Campaign; of: CampaignScreensQuery['of'] }): ReactElement {
  const t = useText();
  const { data, error, retry } = useWatched<CampaignScreens>({
    path: `/campaigns/${campaign.id}/screens`,
    query: { of, limit: MOST_NAMED },
    alsoOn: ['campaigns', 'devices', 'groups'],
  });
  if (error.value !== undefined) return <ErrorCard error={error.value} onRetry={retry} />;
  if (!data.value) return <Loading label={t('common.loading')} />;
  const { resources, total, unsupported, groups } = data.value;

  function namesOf(supported: boolean, count: number): string {
    const names = resources.filter((screen) => screen.supported === supported).map(({ name }) => name);
    return names.join(', ') + (names.length > 0 && names.length < count ? ', …' : '');
  }

  return (
    <>
      <div className={tightStack}>
        <p className={strong}>{t('campaigns.screens.count', { count: total })}</p>
        <p className={muted}>{total === 0 ? t('campaigns.screens.none') : namesOf(true, total - unsupported)}</p>
        {groups.length > 0 && <p className={muted}>{t('campaigns.screens.groups', { names: groups.join(', ') })}</p>}
      </div>
      {unsupported > 0 && (
        <Alert tone="warning" title={t('campaigns.screens.unsupported', { number: unsupported })}>
          {namesOf(false, unsupported)}
        </Alert>
      )}
    </>
  );
}
