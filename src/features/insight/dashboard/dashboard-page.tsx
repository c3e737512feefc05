import type { ReactElement } from 'react';
import { useIdentity, useText } from '#features/kit/host/host.ts';
import { NoMailWarning } from '#features/kit/mail/no-mail.tsx';
import { widePage } from '#features/kit/sections/page.css.ts';
import { welcome } from './dashboard.css.ts';
import { Dashboard } from './dashboard.tsx';

export function DashboardPage(): ReactElement {
  const { user, home } = useIdentity();
  return (
    <div className={widePage}>
      <h1 className={welcome}>{useText()('shell.welcome', { name: user.first_name })}</h1>
      {home.owner && <NoMailWarning />}
      <Dashboard />
    </div>
  );
}
