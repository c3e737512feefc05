import type { ReactElement } from 'react';
import { useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { switchAccount } from '#features/tenancy/index.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import * as css from './visit-banner.css.ts';

/** Says whose account a reseller is in, and leads back; or why they are no longer there. It is `inset` in a single element. */
export function VisitBanner({ inset }: { inset?: boolean }): ReactElement {
  const host = useHost();
  const t = useText();
  const { account, home, ended_visit: ended } = useIdentity();
  return (
    <section className={classes(css.banner, inset && css.inset)} aria-label={t('shell.switch_account')}>
      <p role={ended ? 'alert' : undefined}>
        {ended
          ? t(`guest.visit_ended.${ended.reason}`, { name: ended.company_name })
          : t('shell.visiting', { name: account.company_name })}
      </p>
      <Button variant="link" onClick={() => switchAccount(host, 'home', inset ? null : undefined)}>
        {ended ? t('common.close') : t('shell.back_to', { name: home.company_name })}
      </Button>
    </section>
  );
}
