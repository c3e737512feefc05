import type { ReactElement } from 'react';
import { switchAccount } from '#features/customers/switching.ts';
import { useIdentity, useText } from '#features/host/host.ts';
import { Button } from '#ui/button.tsx';
import { useConsole } from '../host.ts';
import * as css from './shell.css.ts';

/** Says whose account a reseller is in, and leads back. */
export function VisitBanner(): ReactElement | null {
  const host = useConsole();
  const t = useText();
  const { account, home } = useIdentity();
  if (account.id === home.id) return null;
  return (
    <section className={css.banner} aria-label={t('shell.switch_account')}>
      <p>{t('shell.visiting', { name: account.company_name })}</p>
      <Button variant="link" onClick={() => host.departures.attempt(() => switchAccount(host, 'home'))}>
        {t('shell.back_to', { name: home.company_name })}
      </Button>
    </section>
  );
}
