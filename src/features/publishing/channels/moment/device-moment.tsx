import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { Claim } from '#domain/timeline.ts';
import { wallClock } from '#domain/wall-clock.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { failureLine } from '#features/kit/host/failures.ts';
import { useText } from '#features/kit/host/host.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { muted } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import { MomentFields } from './moment-fields.tsx';
import { publishedPlan } from './plan.ts';
import { isForbidden, useMaySeePlans, usePlan } from './use-plan.ts';
import { VerdictView } from './verdict-view.tsx';

const thisMinute = (): number => Math.floor(Date.now() / MINUTE) * MINUTE;

function Published({ device }: { device: Device }): ReactElement {
  const t = useText();
  const { data, error, retry } = usePlan(device);
  const [now, setNow] = useState(thisMinute);
  const [picked, setPicked] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => setNow(thisMinute()), SECOND);
    return () => clearInterval(timer);
  }, []);

  const { timezone } = device;
  const clock = wallClock(timezone);
  const plan = data.value && publishedPlan(device, data.value);
  function showing({ screen, layout_id }: Claim): string {
    if (screen === 'off') return t('channels.screen_off');
    const name = plan?.channel?.layouts.find(({ id }) => id === layout_id)?.name;
    return name ?? t(layout_id === null ? 'channels.no_layout' : 'channels.layout_deleted');
  }
  function idleText(winner: Claim | undefined): string {
    if (winner) return t('channels.moment.idle');
    return t(device.channel ? 'channels.moment.unpublished' : 'channels.moment.no_channel');
  }

  function body(): ReactNode {
    if (isForbidden(error.value)) return <p className={muted}>{failureLine(t, error.value)}</p>;
    if (error.value !== undefined) return <ErrorCard error={error.value} onRetry={retry} />;
    if (!plan) return <Loading label={t('common.loading')} />;
    const instant = picked === undefined ? undefined : clock.instantOf(picked);
    return (
      <>
        <MomentFields timezone={timezone} reading={picked ?? clock.readingAt(now)} onPick={setPicked} />
        <VerdictView plan={plan} instant={instant} showing={showing} idleText={idleText} />
      </>
    );
  }

  return (
    <Card
      title={t('channels.moment.title')}
      text={t('channels.moment.published')}
      action={
        picked !== undefined && <Button onClick={() => setPicked(undefined)}>{t('channels.calendar.now')}</Button>
      }
    >
      {body()}
    </Card>
  );
}

/** For a device's page: what it plays of all that is published, and why. */
export function DeviceMoment({ device }: { device: Device }): ReactNode {
  return useMaySeePlans() && <Published device={device} />;
}
