import { Siren } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Dashboard } from '#contract/schemas/dashboard.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Button } from '#ui/button.tsx';
import { muted } from '#ui/layout.css.ts';
import { Card } from './card.tsx';
import * as css from './dashboard.css.ts';

export function TakeoverCard({ data }: { data: Dashboard }): ReactElement | null {
  const { client, TakeoverDialog } = useHost();
  const t = useText();
  const [open, setOpen] = useState(false);
  if (!TakeoverDialog || !data.deviceCounts?.total_devices || !client.session.can('send_takeovers')) return null;

  return (
    <Card title="dashboard.takeover.title" icon={Siren}>
      <p className={muted}>{t('dashboard.takeover.text')}</p>
      <div className={css.cardAction}>
        <Button onClick={() => setOpen(true)}>{t('dashboard.takeover.start')}</Button>
        {open && <TakeoverDialog onClose={() => setOpen(false)} />}
      </div>
    </Card>
  );
}
