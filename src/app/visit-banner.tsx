import type { ReactElement } from 'react';
import { useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { switchAccount } from '#features/tenancy/index.ts';
import { Button } from '#ui/button.tsx';
import * as css from './shell.css.ts';

/** Says whose account a reseller is in, and leads back; or why they are no longer there. */
export function VisitBanner(): ReactElement {
  const host = useHost();
  const t = useText();
  const { account, home, ended_visit: ended } = useIdentity();
  return (
    <section className={css.banner} aria-label={t('shell.switch_account')}>
      <p role={ended ? 'alert' : undefined}>
        {ended
          ? t(`guest.visit_ended.${ended.reason}`, { name: ended.company_name })
          : t('shell.visiting', { name: account.company_name })}
      </p>
      <Button variant="link" onClick={() => switchAccount(host, 'home')}>
        {ended ? t('common.close') : t('shell.back_to', { name: home.company_name })}
      </Button>
    </section>
  );
}
