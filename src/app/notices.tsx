import { Compass, type IconNode, ShieldBan } from 'lucide';
import type { ReactElement } from 'react';
import { leadsTo, useHost, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { button, variant } from '#ui/button.css.ts';
import { classes } from '#ui/classes.ts';
import { EmptyState } from '#ui/empty-state.tsx';

function Notice({ kind, icon }: { kind: 'not_found' | 'forbidden'; icon: IconNode }): ReactElement {
  const t = useText();
  const home = leadsTo(useHost(), { name: 'dashboard' }) && (
    <Link to={{ name: 'dashboard' }} className={classes(button, variant.secondary)}>
      {t('shell.to_dashboard')}
    </Link>
  );
  return (
    <EmptyState icon={icon} title={t(`shell.${kind}.title`)} titleAs="h1" action={home}>
      {t(`shell.${kind}.text`)}
    </EmptyState>
  );
}

export function NotFound(): ReactElement {
  return <Notice kind="not_found" icon={Compass} />;
}

export function Forbidden(): ReactElement {
  return <Notice kind="forbidden" icon={ShieldBan} />;
}
