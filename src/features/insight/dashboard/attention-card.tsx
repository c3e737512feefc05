import { ChevronRight, CircleAlert, CircleCheck } from 'lucide';
import type { ReactElement } from 'react';
import type { Concern, Dashboard } from '#contract/schemas/dashboard.ts';
import { type Destination, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { withQuery } from '#features/kit/sections/paths.ts';
import { Icon } from '#ui/icon.tsx';
import { muted } from '#ui/layout.css.ts';
import { Card } from './card.tsx';
import * as css from './dashboard.css.ts';

/** The second half of a concern's name is the list that holds it. */
function destinationOf({ name, filter }: Concern): Destination {
  const list = name.split('_')[1];
  if (list === 'devices') return { name: list, filter };
  const page = list === 'licenses' ? '/account/subscriptions' : `/${list}`;
  return { name: 'path', path: withQuery(page, filter ? { filter } : { status: 'pending' }) };
}

export function AttentionCard({ data: { attention, server_warning } }: { data: Dashboard }): ReactElement {
  const t = useText();
  if (attention.length === 0 && !server_warning) {
    return (
      <Card title="dashboard.attention.well" icon={CircleCheck}>
        <p className={muted}>{t('dashboard.attention.nothing')}</p>
      </Card>
    );
  }
  return (
    <Card title="dashboard.attention.title" icon={CircleAlert}>
      {server_warning && <p>{server_warning}</p>}
      <ul className={css.concerns}>
        {attention.map((concern) => (
          <li key={concern.name}>
            <Link to={destinationOf(concern)} className={css.concern}>
              <span className={concern.name.endsWith('devices') ? css.urgent : css.dot} />
              {t(`dashboard.attention.${concern.name}`, { count: concern.count })}
              <Icon of={ChevronRight} className={css.onward} />
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
