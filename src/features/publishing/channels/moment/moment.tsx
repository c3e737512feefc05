import type { ReactElement } from 'react';
import type { Channel } from '#contract/schemas/channel.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { DevicePlan } from '#contract/schemas/device-plan.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Card } from '#ui/card.tsx';
import { type Layouts, Showing } from '../layouts.tsx';
import type { Planner } from '../planner.ts';
import { DeviceField } from './device-field.tsx';
import { MomentFields } from './moment-fields.tsx';
import { draftPlan } from './plan.ts';
import { isForbidden, useMaySeePlans, usePlan } from './use-plan.ts';
import { VerdictView } from './verdict-view.tsx';

interface Props {
  planner: Planner;
  layouts: Layouts;
}

function DraftVerdict({ planner, layouts, given }: Props & { given?: DevicePlan }): ReactElement {
  const { rules, device, timezone, reading, nowReading, instant } = planner;
  const draft = { rules: rules.value, content: layouts.preview, device: device.value, timezone: timezone.value };
  return (
    <VerdictView
      plan={draftPlan(draft, given)}
      instant={reading.value === nowReading.value ? undefined : instant.value}
      showing={({ layout_id, screen }) => <Showing layout_id={layout_id} screen={screen} layouts={layouts} />}
      idleText={(winner) => layouts.lookOf(winner ?? { layout_id: null, screen: 'on' }).label}
    />
  );
}

/** The same, under the takeovers and campaigns that reach a device. */
function OverlaidVerdict({ device, ...props }: Props & { device: Device }): ReactElement {
  const { data, error, retry } = usePlan(device, 'channel');
  return (
    <>
      {error.value !== undefined && !isForbidden(error.value) && <ErrorCard error={error.value} onRetry={retry} />}
      <DraftVerdict {...props} given={data.value} />
    </>
  );
}

/** What plays at this time on this device, and why. */
export function Moment({ channel, ...props }: Props & { channel: Channel }): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  const { planner } = props;
  const size = channel.device_ids.length;
  const device = useMaySeePlans() && planner.device.value;

  return (
    <Card title={t('channels.moment.title')} text={t('channels.moment.text')}>
      {size > 0 && session.can('view_devices') && <DeviceField channel={channel.id} size={size} planner={planner} />}
      <MomentFields timezone={planner.timezone.value} reading={planner.reading.value} onPick={planner.pick} />
      {device ? <OverlaidVerdict {...props} device={device} /> : <DraftVerdict {...props} />}
    </Card>
  );
}
