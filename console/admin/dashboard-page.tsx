import type { ReactElement } from 'react';
import { Dashboard } from '#features/dashboard/dashboard.tsx';
import { useIdentity, useText } from '#features/host/host.ts';
import { title } from '#ui/layout.css.ts';
import * as css from './shell.css.ts';

export function DashboardPage(): ReactElement {
  const name = useIdentity().user.first_name;
  return (
    <div className={css.page}>
      <h1 className={title}>{useText()('shell.welcome', { name })}</h1>
      <Dashboard />
    </div>
  );
}
